// A move in a puzzle, judged at once.
import { type History, positionOf, record } from '../../engine/history.ts';
import { levelOf, type PuzzleLevel, type PuzzleNumber } from '../../engine/puzzle.ts';
import type { Move } from '../../engine/rules.ts';
import { tableAt } from '../../engine/table-view.ts';
import { cannotLose } from '../../solver/finish.ts';
import { reasonForLoss } from '../../solver/puzzle-loss.ts';
import { solve } from '../../solver/search.ts';
import type { PuzzleProgress } from '../../store/puzzles.ts';
import { historyAfter } from '../board/actions.ts';
import type { PlayerContext } from '../core/context.ts';
import { progressAfter, progressOf } from './progress.ts';
import { attemptAt, historyOf, type Miss, type PuzzleView, viewOf } from './puzzle-view.ts';

export interface PuzzleRef {
  readonly number: PuzzleNumber;
  readonly revision: number;
}

/** What a clean solve has just earned. */
export interface Earned {
  readonly run: number;
  readonly isBest: boolean;
  readonly newLevel?: PuzzleLevel;
}

export interface PuzzleTurn {
  readonly puzzle: PuzzleView;
  readonly miss?: Miss;
  readonly earned?: Earned;
}

/** A puzzle is so small that its searches take less than a trip to the solver's thread would. */
function missOf(before: History, move: Move, after: History): Miss | undefined {
  if (solve(positionOf(after)).verdict === 'winnable') return undefined;
  const reason = reasonForLoss(positionOf(before), positionOf(after));
  return { move, reason, table: tableAt((reason?.moves ?? []).reduce(record, after)) };
}

const earnedBy = (before: PuzzleProgress, { run, level }: PuzzleProgress): Earned => ({
  run,
  isBest: run > before.bestRun,
  newLevel: level > before.level ? level : undefined,
});

/** A tap on an outdated board changes nothing, and gets the puzzle as it is now. */
export const puzzleMove = (
  context: PlayerContext,
  { number, revision }: PuzzleRef,
  move: Move,
): Promise<PuzzleTurn> =>
  context.write(({ store, player }) => {
    const attempt = attemptAt(context, number);
    if (attempt.revision !== revision) return { puzzle: viewOf(attempt) };
    const before = historyOf(attempt);
    const after = historyAfter(before, { kind: 'move', move });
    const miss = missOf(before, move, after);
    const isSolved = cannotLose(positionOf(after));

    const result = attempt.result ?? (miss ? 'missed' : isSolved ? 'clean' : null);
    const saved = miss
      ? { ...attempt, result }
      : { number, revision: revision + 1, moves: after.moves, result };
    const was = progressOf(context);
    const isDecided = result !== attempt.result;
    const progress = isDecided ? progressAfter(was, levelOf(number), isSolved) : was;
    store.players.add(player);
    store.puzzles.saveAttempt(player, saved);
    store.puzzles.saveProgress(player, { ...progress, unfinished: isSolved ? null : number });
    return {
      puzzle: viewOf(saved),
      miss,
      earned: isDecided && isSolved ? earnedBy(was, progress) : undefined,
    };
  });
