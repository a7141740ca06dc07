// A single puzzle and the day's five share these screens.
import type { Move } from '../../engine/rules.ts';
import type { Miss, Player, PuzzleTable } from '../../play/index.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { moveRows } from '../board/move-rows.ts';
import { namedMove } from '../message/moves.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, type ControlRow, type Post } from '../message/post.ts';
import { keptWinText, lockMarks, lockText, whyText } from '../message/reasons.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';

export interface Screen {
  readonly text: string;
  readonly scene: Scene;
  readonly rows: ControlRow[];
  /** Its text leaves no room on a phone for a heading. */
  readonly isFull?: boolean;
}

export function playScreen(
  words: Words,
  board: PuzzleTable,
  move: (move: Move) => string,
  hint?: Move,
): Screen {
  const { table, lastMove } = board;
  const said = words.puzzle;
  const asked = lastMove ? said.goOn({ move: namedMove(lastMove) }) : said.task;
  return {
    text: hint ? said.wins({ move: namedMove(hint) }) : asked,
    scene: { ...table, focus: hint && { kind: 'hint', moves: [hint] } },
    rows: moveRows(words, { board, ids: { move }, hint }),
  };
}

export const solvedScreen = (
  words: Words,
  { table }: PuzzleTable,
  rows: ControlRow[],
  news?: string,
): Screen => ({
  text: lines(words.puzzle.solved, news),
  // A solved puzzle has no move left. `isPreview` keeps it from being drawn as a dead end.
  scene: { ...table, frozen: true, isPreview: true },
  rows,
});

/**
 * Gives Why? and Show me after a wrong move. A deep loss gets neither: it has no reason to tell, and its
 * picture already marks a winning move.
 */
export const helpButtons = (
  words: Words,
  { reason, isExplained }: Miss,
  ids: { why: string; show: string },
): (Button | false)[] => [
  !!reason && !isExplained && button(words.reasons.why, ids.why),
  !!reason && button(words.puzzle.buttons.show, ids.show),
];

export function missScreen(words: Words, miss: Miss, rows: ControlRow[]): Screen {
  const { move, table, reason, keptWin, isExplained } = miss;
  return {
    text: lines(
      words.puzzle.loses({ move: namedMove(move) }),
      reason && isExplained
        ? whyText(words, reason)
        : smallPrint(sentences(lockText(words, reason), keptWin && keptWinText(words, keptWin))),
    ),
    scene: {
      view: table.view,
      ...lockMarks(reason),
      focus: keptWin && { kind: 'hint', moves: [keptWin] },
      frozen: true,
      isCropped: true,
    },
    rows,
    isFull: isExplained,
  };
}

/**
 * Makes a screen into a post. It is private, so that others cannot watch a puzzle being solved before they
 * try it.
 */
export function screenPost(
  words: Words,
  player: Player,
  heading: string,
  { text, scene, rows, isFull }: Screen,
  aside?: string | false,
): Post {
  const preferences = player.preferences();
  const picture = boardPicture(words, { ...scene, noReserve: true }, preferences);
  return {
    ...illustrated(lines(!isFull && heading, text, smallPrint(aside)), picture, preferences),
    rows,
    private: true,
  };
}
