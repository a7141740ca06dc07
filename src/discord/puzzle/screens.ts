// What a single puzzle and the day's five both show.
import type { Move } from '../../engine/rules.ts';
import type { Miss, Player, PuzzleView } from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { moveRows } from '../board/move-rows.ts';
import { namedMove } from '../message/moves.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import type { Button, ControlRow, Post } from '../message/post.ts';
import { buttonRows } from '../message/post.ts';
import { linkText } from '../message/reasons.ts';
import { lines, smallPrint } from '../message/text.ts';

export interface Screen {
  readonly text: string;
  readonly scene: Scene;
  readonly rows: ControlRow[];
}

export function playScreen(
  words: Words,
  board: Pick<PuzzleView, 'table' | 'choices' | 'lastMove'>,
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

export function missScreen(words: Words, { move, table, reason }: Miss, buttons: readonly Button[]): Screen {
  const said = words.puzzle;
  const links = reason?.links ?? [];
  const numbers = Object.fromEntries(links.map(({ card }, index) => [card, index + 1]));
  const cards = (reason?.moves ?? []).flatMap((later) => (later === 'deal' ? [] : cardText(later.card)));
  return {
    text: lines(
      said.loses({ move: namedMove(move) }),
      smallPrint(cards.length > 0 && said.locksLater({ cards })),
      ...links.map((link, index) => smallPrint(`**${index + 1}.** ${linkText(words, link)}`)),
    ),
    scene: { view: table.view, lock: reason?.cards, numbers, frozen: true, isCropped: true },
    rows: buttonRows(...buttons),
  };
}

/** It is private, so that nobody who will try the puzzle has watched it being solved. */
export function screenPost(
  words: Words,
  player: Player,
  heading: string,
  { text, scene, rows }: Screen,
  aside?: string | false,
): Post {
  const preferences = player.preferences();
  const picture = boardPicture(words, { ...scene, noReserve: true }, preferences);
  return {
    ...illustrated(lines(heading, text, smallPrint(aside)), picture, preferences),
    rows,
    private: true,
  };
}
