// What is shown of a puzzle.
import { begin, type History, positionOf, record } from '../../engine/history.ts';
import { mask } from '../../engine/position.ts';
import { levelOf, type PuzzleLevel, type PuzzleNumber, puzzleOpening } from '../../engine/puzzle.ts';
import { advance, distinctMoves, type Move } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import type { LossReason } from '../../solver/findings.ts';
import { cannotLose } from '../../solver/finish.ts';
import { reasonForLoss } from '../../solver/puzzle-loss.ts';
import { solve } from '../../solver/search.ts';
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
  /** The player chose its level, and stays at it. */
  readonly isAtChosenLevel: boolean;
}

/** A losing move. The table is the one that shows the lock: after the move, and after those of the reason. */
export interface Miss {
  readonly move: Move;
  readonly table: TableView;
  readonly reason?: LossReason;
}

export const attemptAt = ({ store, player }: PlayerContext, number: PuzzleNumber): PuzzleAttempt =>
  store.puzzles.attempt(player, number) ?? { number, revision: 0, moves: [], result: null, picked: null };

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
    isAtChosenLevel: attempt.picked === 'level',
  };
}

export const puzzle = (context: PlayerContext, number: PuzzleNumber): PuzzleView =>
  viewOf(attemptAt(context, number));

/** As it was set, which gives nothing of the solution away. */
export const puzzleAsSet = (context: PlayerContext, number: PuzzleNumber): PuzzleView =>
  viewOf({ ...attemptAt(context, number), moves: [] });

/** A puzzle is so small that its searches take less than a trip to the solver's thread would. */
export function missOf(before: History, after: History): Miss | undefined {
  const move = after.moves.at(-1);
  if (!move || solve(positionOf(after)).verdict === 'winnable') return undefined;
  const reason = reasonForLoss(positionOf(before), positionOf(after));
  return { move, reason, table: tableAt((reason?.moves ?? []).reduce(record, after)) };
}

export function winningMoveIn(history: History): Move | undefined {
  const position = positionOf(history);
  return distinctMoves(mask(position)).find(
    (move) => solve(advance(position, move).position).verdict === 'winnable',
  );
}
