import { formatMove } from '../../engine/notation.ts';
import {
  isPuzzleNumber,
  type Miss,
  type Player,
  type PuzzleGain,
  type PuzzleTurn,
  type PuzzleView,
} from '../../play/index.ts';
import { cardText } from '../../render/card-text.ts';
import type { Scene } from '../../render/scene.ts';
import type { Words } from '../../words/index.ts';
import { moveRows } from '../board/move-rows.ts';
import { buttonId } from '../message/custom-id.ts';
import { namedMove } from '../message/moves.ts';
import { safeName } from '../message/names.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, buttonRows, type ControlRow, note, type Post } from '../message/post.ts';
import { linkText } from '../message/reasons.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';

export interface PuzzleOptions extends PuzzleTurn {
  readonly keepsLevel?: boolean;
  /** A last line in small print. */
  readonly aside?: string | false;
}

interface Screen {
  readonly text: string;
  readonly scene: Scene;
  readonly rows: ControlRow[];
}

type Shown = PuzzleView & { readonly keepsLevel: boolean };

const heading = (words: Words, { number, level }: PuzzleView): string =>
  smallPrint(words.puzzle.heading({ puzzle: number, level }));

const playing = (words: Words, shown: Shown): Screen => ({
  text: shown.lastMove ? words.puzzle.goOn({ move: namedMove(shown.lastMove) }) : words.puzzle.task,
  scene: shown.table,
  rows: moveRows(words, {
    board: shown,
    ids: { move: (move) => buttonId('puzzleMove', { ...shown, move: formatMove(move) }) },
  }),
});

function missed(words: Words, shown: Shown, { move, table, reason }: Miss): Screen {
  const said = words.puzzle;
  const links = reason?.links ?? [];
  const numbers = Object.fromEntries(links.map(({ card }, index) => [card, index + 1]));
  const cards = (reason?.moves ?? []).flatMap((later) => (later === 'deal' ? [] : cardText(later.card)));
  return {
    text: lines(
      sentences(said.loses({ move: namedMove(move) }), cards.length > 0 && said.locksLater({ cards })),
      ...links.map((link, index) => `${index + 1}. ${linkText(words, link)}`),
    ),
    scene: { view: table.view, lock: reason?.cards, numbers, frozen: true },
    rows: buttonRows(
      button(said.buttons.tryAgain, buttonId('puzzleRetry', shown), 'main'),
      button(said.buttons.skip, buttonId('puzzleNext', shown)),
    ),
  };
}

const earnedText = ({ puzzle: said }: Words, { run, isBest, newLevel }: PuzzleGain): string =>
  sentences(
    run > 1 && said[isBest ? 'bestRun' : 'run']({ count: run }),
    newLevel && said.levelUp({ level: newLevel }),
  );

const solved = (words: Words, shown: Shown, earned?: PuzzleGain): Screen => ({
  text: lines(words.puzzle.solved, earned && earnedText(words, earned)),
  scene: { ...shown.table, frozen: true },
  rows: buttonRows(
    button(words.puzzle.buttons.next, buttonId('puzzleNext', shown), 'good'),
    button(words.common.share, buttonId('puzzleShare', shown)),
  ),
});

/** It is private, so that nobody who will try its share has watched it being solved. */
export function puzzlePost(words: Words, player: Player, options: PuzzleOptions): Post {
  const { puzzle, miss, earned, aside, keepsLevel = false } = options;
  const preferences = player.preferences();
  const shown = { ...puzzle, keepsLevel };
  const { text, scene, rows } = miss
    ? missed(words, shown, miss)
    : puzzle.isSolved
      ? solved(words, shown, earned)
      : playing(words, shown);
  const content = lines(heading(words, puzzle), text, smallPrint(aside));
  return {
    ...illustrated(content, boardPicture(words, { ...scene, noReserve: true }, preferences), preferences),
    rows,
    private: true,
  };
}

const tryButton = (words: Words, number: string): Button =>
  button(words.puzzle.buttons.tryIt, buttonId('puzzleTry', { number }), 'main');

export const puzzleButton = (words: Words): Button =>
  button(words.lesson.tryPuzzle, buttonId('puzzle', {}), 'main');

/** Answers a puzzle that was pasted where only a deal will do. */
export const puzzlePointer = (words: Words, digits: string): Post =>
  note(words.problems.causes.puzzle, isPuzzleNumber(digits) && tryButton(words, digits));

export function sharePost(words: Words, player: Player, puzzle: PuzzleView): Post {
  const name = safeName(words, player.name);
  return {
    content: lines(
      heading(words, puzzle),
      words.puzzle[puzzle.isClean ? 'solvedCleanBy' : 'solvedBy']({ name }),
    ),
    picture: boardPicture(words, { ...puzzle.table, noReserve: true }, player.preferences()),
    rows: buttonRows(tryButton(words, puzzle.number)),
    needsAudience: true,
  };
}
