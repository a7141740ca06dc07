// The puzzles that are handed out. scripts/make-puzzles.ts finds them, so that no player waits for a search.
import { levelOf, type PuzzleLevel, type PuzzleNumber } from '../engine/puzzle.ts';
import LIST from './puzzle-list.json' with { type: 'json' };

export interface RatedPuzzle {
  readonly number: PuzzleNumber;
  readonly rating: number;
}

export const RATED_PUZZLES: readonly RatedPuzzle[] = Object.values(LIST)
  .flatMap(({ rated }) => rated.split(' '))
  .map((entry) => ({ number: entry.slice(0, 7), rating: Number(entry.slice(8)) }));

export const ratedAt = (level: PuzzleLevel): RatedPuzzle[] =>
  RATED_PUZZLES.filter(({ number }) => levelOf(number) === level);

/** These are handed out nowhere else, so that nobody comes to a day's five knowing one of them. */
export const dailyAt = (level: PuzzleLevel): PuzzleNumber[] => LIST[level].daily.split(' ').filter(Boolean);
