// How a player's level follows their results.
import { PUZZLE_LEVELS, type PuzzleLevel } from '../../engine/puzzle.ts';
import type { PuzzleProgress } from '../../store/puzzles.ts';
import type { PlayerContext } from '../core/context.ts';

const BEGINNER: PuzzleProgress = { level: 1, trend: 0, run: 0, bestRun: 0, unfinished: null };

/** So many clean solves in a row move a player up, and so many missed puzzles down. */
const IN_A_ROW = 2;

export const progressOf = ({ store, player }: PlayerContext): PuzzleProgress =>
  store.puzzles.progress(player) ?? BEGINNER;

/** Solving an easier puzzle than one's own level, or missing a harder one, says nothing about that level. */
export function progressAfter(before: PuzzleProgress, played: PuzzleLevel, isClean: boolean): PuzzleProgress {
  const run = isClean ? before.run + 1 : 0;
  const counted = { ...before, run, bestRun: Math.max(before.bestRun, run) };
  if (isClean ? played < before.level : played > before.level) return counted;

  const step = isClean ? 1 : -1;
  const trend = Math.sign(before.trend) === step ? before.trend + step : step;
  if (Math.abs(trend) < IN_A_ROW) return { ...counted, trend };
  return {
    ...counted,
    trend: 0,
    level: PUZZLE_LEVELS.find((level) => level === before.level + step) ?? before.level,
  };
}
