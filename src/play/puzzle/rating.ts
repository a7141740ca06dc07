// How a player's rating follows their results, and which puzzle suits it.
import type { RatedPuzzle } from '../../solver/puzzle-list.ts';
import type { PuzzleProgress } from '../../store/puzzles.ts';
import type { Random } from '../../support/random.ts';
import type { PlayerContext } from '../core/context.ts';

export const BEGINNER: PuzzleProgress = { rating: 900, rated: 0, run: 0, bestRun: 0 };
const LOWEST = 400;
/** The next puzzle is rated this far below its player, who then solves about two in three. */
const EASE = 100;
/**
 * The puzzle is drawn from this many of the nearest in rating, so that friends with the same rating get
 * different ones.
 */
const NEAREST = 40;

/**
 * Gives the most that one puzzle can change a rating by, which is Elo's K. It shrinks over the first thirty
 * puzzles.
 */
const largestChange = (rated: number): number => Math.max(32, 152 - 4 * rated);

/** Updates the run, and the rating by Elo's rule. A puzzle that has no rating changes only the run. */
export function progressAfter(
  before: PuzzleProgress,
  isClean: boolean,
  puzzleRating?: number,
): PuzzleProgress {
  const run = isClean ? before.run + 1 : 0;
  const counted = { ...before, run, bestRun: Math.max(before.bestRun, run) };
  if (puzzleRating === undefined) return counted;
  const expected = 1 / (1 + 10 ** ((puzzleRating - before.rating) / 400));
  const points = Math.ceil(largestChange(before.rated) * (isClean ? 1 - expected : expected));
  const change = isClean ? points : -points;
  return { ...counted, rating: Math.max(LOWEST, before.rating + change), rated: before.rated + 1 };
}

export function pickNear(rating: number, puzzles: readonly RatedPuzzle[], random: Random): RatedPuzzle {
  const distance = (puzzle: RatedPuzzle): number => Math.abs(puzzle.rating - rating + EASE);
  const nearest = puzzles.toSorted((a, b) => distance(a) - distance(b));
  return nearest[random(Math.min(NEAREST, nearest.length))] as RatedPuzzle;
}

export const progressOf = ({ store, player }: PlayerContext): PuzzleProgress =>
  store.puzzles.progress(player) ?? BEGINNER;
