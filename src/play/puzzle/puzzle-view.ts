// What is shown of a puzzle.
import { begin, type History, positionOf, record } from '../../engine/history.ts';
import { levelOf, type PuzzleLevel, type PuzzleNumber, puzzleOpening } from '../../engine/puzzle.ts';
import { distinctMoves, type Move } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import type { LossReason } from '../../solver/findings.ts';
import { cannotLose } from '../../solver/finish.ts';
import type { PuzzleAttempt } from '../../store/puzzles.ts';
import type { PlayerContext } from '../core/context.ts';

export interface PuzzleView {
  readonly number: PuzzleNumber;
  readonly level: PuzzleLevel;
  readonly revision: number;
  readonly table: TableView;
  readonly lastMove?: Move;
  readonly choices: readonly Move[];
  /** It can no longer be lost. */
  readonly isSolved: boolean;
  /** The first solve had no losing move. */
  readonly isClean: boolean;
}

/** A losing move. The table is the one that shows the lock: after the move, and after those of the reason. */
export interface Miss {
  readonly move: Move;
  readonly table: TableView;
  readonly reason?: LossReason;
}

export const attemptAt = ({ store, player }: PlayerContext, number: PuzzleNumber): PuzzleAttempt =>
  store.puzzles.attempt(player, number) ?? { number, revision: 0, moves: [], result: null };

export const historyOf = ({ number, moves }: Pick<PuzzleAttempt, 'number' | 'moves'>): History =>
  moves.reduce(record, begin(puzzleOpening(number)));

export function viewOf(attempt: PuzzleAttempt): PuzzleView {
  const { number, revision, result } = attempt;
  const history = historyOf(attempt);
  const table = tableAt(history);
  return {
    number,
    level: levelOf(number),
    revision,
    table,
    lastMove: history.moves.at(-1),
    choices: distinctMoves(table.view),
    isSolved: cannotLose(positionOf(history)),
    isClean: result === 'clean',
  };
}

export const puzzle = (context: PlayerContext, number: PuzzleNumber): PuzzleView =>
  viewOf(attemptAt(context, number));

/** As it was set, which gives nothing of the solution away. */
export const puzzleAsSet = (context: PlayerContext, number: PuzzleNumber): PuzzleView =>
  viewOf({ ...attemptAt(context, number), moves: [] });
