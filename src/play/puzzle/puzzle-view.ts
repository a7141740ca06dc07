// Makes the views of a puzzle and of a losing move in it.
import { cardsOf, SUITS } from '../../engine/cards.ts';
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
import { historyAfter } from '../board/actions.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';

/** What a single puzzle and one of the daily five both show. */
export interface PuzzleTable {
  readonly table: TableView;
  readonly lastMove?: Move;
  readonly choices: readonly Move[];
  /** The puzzle can no longer be lost, and the table shows its suits completed. */
  readonly isSolved: boolean;
}

export interface PuzzleView extends PuzzleTable {
  readonly number: PuzzleNumber;
  readonly level: PuzzleLevel;
  readonly revision: number;
  /** The player solved it at the first try, with no losing move. */
  readonly isClean: boolean;
  /** The player chose this level, so their next puzzle is at the same one. */
  readonly isAtChosenLevel: boolean;
}

/** A losing move, with its reason if a person can follow that, or else with a move that kept the win. */
export interface Miss {
  readonly move: Move;
  /** The table shows the lock if there is a reason, and otherwise the position before the losing move. */
  readonly table: TableView;
  readonly reason?: LossReason;
  readonly keptWin?: Move;
  /** The player has asked why, and is told each link of the reason. */
  readonly isExplained?: boolean;
}

/**
 * Gives the result of the player's first try at a puzzle, if that was in a daily five. A five that they began
 * again after erasing their data counts as missed.
 */
function resultInFive({ store, player }: PlayerContext, number: PuzzleNumber): PuzzleAttempt['result'] {
  for (const { marks, isErased } of store.fives.having(player, number)) {
    const isSolved = marks[levelOf(number) - 1];
    if (isErased || isSolved === false) return 'missed';
    if (isSolved) return 'clean';
  }
  return null;
}

export function attemptAt(context: PlayerContext, number: PuzzleNumber): PuzzleAttempt {
  const stored = context.store.puzzles.attempt(context.player, number);
  const attempt = stored ?? { number, revision: 0, moves: [], result: null, picked: null };
  return { ...attempt, result: attempt.result ?? resultInFive(context, number) };
}

export const historyOf = ({ number, moves }: Pick<PuzzleAttempt, 'number' | 'moves'>): History =>
  moves.reduce(record, begin(puzzleOpening(number)));

/** Lays each of a puzzle's suits out whole, side by side, since a table that has been cleared shows nothing. */
function solvedTable({ opening }: History): TableView {
  const view = mask(opening);
  const suits = SUITS.filter((suit) => !view.lifted.includes(suit));
  const margin = Math.ceil((view.columns.length - suits.length) / 2);
  const columns = view.columns.map((_, index) => {
    const suit = suits[index - margin];
    return { down: 0, up: suit ? cardsOf(suit).reverse() : [] };
  });
  return { view: { ...view, columns }, moved: [], flipped: [] };
}

export function puzzleTableOf(history: History): PuzzleTable {
  const isSolved = cannotLose(positionOf(history));
  const table = isSolved ? solvedTable(history) : tableAt(history);
  return {
    table,
    isSolved,
    lastMove: history.moves.at(-1),
    choices: isSolved ? [] : distinctMoves(table.view),
  };
}

export function puzzleViewOf(attempt: PuzzleAttempt): PuzzleView {
  const { number, revision, result } = attempt;
  return {
    ...puzzleTableOf(historyOf(attempt)),
    number,
    level: levelOf(number),
    revision,
    isClean: result === 'clean',
    isAtChosenLevel: attempt.picked === 'level',
  };
}

export const puzzle = (context: PlayerContext, number: PuzzleNumber): PuzzleView =>
  puzzleViewOf(attemptAt(context, number));

/** Gives the puzzle's starting position, which gives away nothing of the solution. */
export const puzzleAsSet = (context: PlayerContext, number: PuzzleNumber): PuzzleView =>
  puzzleViewOf({ ...attemptAt(context, number), moves: [] });

/**
 * Judges the last move, and gives a miss if it loses. The search runs on this thread, since a puzzle is so
 * small that asking the solver's thread would take longer.
 */
export function missOf(before: History, after: History): Miss | undefined {
  const move = after.moves.at(-1);
  if (!move || solve(positionOf(after)).verdict === 'winnable') return undefined;
  const reason = reasonForLoss(positionOf(before), positionOf(after));
  return reason
    ? { move, reason, table: tableAt(reason.moves.reduce(record, after)) }
    : { move, keptWin: winningMoveIn(before), table: tableAt(before) };
}

/** A losing move is not stored, so the Why? button carries it, and it is judged again here. */
export function explainedMiss(history: History, move: Move): Miss {
  const miss = missOf(history, historyAfter(history, { kind: 'move', move }));
  if (!miss) throw new Refusal('illegal-move');
  return { ...miss, isExplained: true };
}

export function winningMoveIn(history: History): Move | undefined {
  const position = positionOf(history);
  return distinctMoves(mask(position)).find(
    (move) => solve(advance(position, move).position).verdict === 'winnable',
  );
}
