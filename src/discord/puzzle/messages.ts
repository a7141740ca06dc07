import { formatMove } from '../../engine/notation.ts';
import type { Move } from '../../engine/rules.ts';
import {
  isPuzzleNumber,
  type Miss,
  type Player,
  type PuzzleGain,
  type PuzzleTurn,
  type PuzzleView,
} from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { boardPicture } from '../message/picture.ts';
import { type Button, button, buttonRows, note, type Post } from '../message/post.ts';
import { lines, sentences, smallPrint } from '../message/text.ts';
import type { Screen } from './screens.ts';
import { helpButtons, missScreen, playScreen, screenPost, solvedScreen } from './screens.ts';

export interface PuzzleOptions extends PuzzleTurn {
  readonly keepsLevel?: boolean;
  /** This is shown as a last line, in small print. */
  readonly aside?: string | false;
}

type ShownPuzzle = PuzzleView & { readonly keepsLevel: boolean };

const heading = (words: Words, { number, level }: PuzzleView): string =>
  smallPrint(words.puzzle.heading({ puzzle: number, level }));

function ratingText({ puzzle: said }: Words, earned?: PuzzleGain): string | undefined {
  return earned?.rating && said.rating(earned.rating);
}

/**
 * Next and Skip stay at a level that the player chose. This button goes back to puzzles that are picked by
 * their rating.
 */
const byRatingButton = (words: Words, shown: ShownPuzzle): Button | false =>
  shown.keepsLevel &&
  button(words.puzzle.buttons.byRating, buttonId('puzzleNext', { ...shown, keepsLevel: false }));

function missed(words: Words, shown: ShownPuzzle, miss: Miss): Screen {
  const { buttons } = words.puzzle;
  const why = buttonId('puzzleWhy', { ...shown, move: formatMove(miss.move) });
  const staying = [
    button(buttons.tryAgain, buttonId('puzzleRetry', shown), 'main'),
    ...helpButtons(words, miss, { why, show: buttonId('puzzleShow', shown) }),
  ];
  const skip = button(buttons.skip, buttonId('puzzleNext', shown));
  // The answer to Why? is long, and leaves room on a phone for only one row of buttons.
  const rows = miss.isExplained
    ? buttonRows(...staying, skip)
    : [...buttonRows(...staying), ...buttonRows(skip, byRatingButton(words, shown))];
  return missScreen(words, miss, rows);
}

function solved(words: Words, shown: ShownPuzzle, earned?: PuzzleGain): Screen {
  const said = words.puzzle;
  const run = earned && earned.run > 1 && said[earned.isBest ? 'bestRun' : 'run']({ count: earned.run });
  const rows = [
    ...buttonRows(
      button(said.buttons.next, buttonId('puzzleNext', shown), 'good'),
      button(words.common.share, buttonId('puzzleShare', shown)),
    ),
    ...buttonRows(byRatingButton(words, shown)),
  ];
  return solvedScreen(words, shown, rows, sentences(ratingText(words, earned), run));
}

export function puzzlePost(words: Words, player: Player, options: PuzzleOptions): Post {
  const { puzzle, miss, earned, hint, aside, keepsLevel = puzzle.isAtChosenLevel } = options;
  const shown = { ...puzzle, keepsLevel };
  const moveId = (move: Move): string => buttonId('puzzleMove', { ...shown, move: formatMove(move) });
  const screen = miss
    ? missed(words, shown, miss)
    : puzzle.isSolved
      ? solved(words, shown, earned)
      : playScreen(words, puzzle, moveId, hint);
  // The screen after a wrong move fills a phone, so the change of rating replaces the heading.
  const lost = miss && ratingText(words, earned);
  return screenPost(words, player, lost ? smallPrint(lost) : heading(words, puzzle), screen, aside);
}

const tryButton = (words: Words, number: string): Button =>
  button(words.puzzle.buttons.tryIt, buttonId('puzzleTry', { number }), 'main');

export const puzzleButton = (words: Words): Button =>
  button(words.lesson.tryPuzzle, buttonId('puzzle', {}), 'main');

/** Answers a puzzle that was pasted where only a deal will do. */
export const puzzlePointer = (words: Words, digits: string): Post =>
  note(words.problems.causes.puzzle, isPuzzleNumber(digits) && tryButton(words, digits));

export function puzzleSharePost(words: Words, player: Player, puzzle: PuzzleView): Post {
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
