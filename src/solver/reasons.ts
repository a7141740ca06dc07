// Why a move lost. A reason is told only if a person can follow it: a short lock, at most a few moves ahead.
import { mask, type Position } from '../engine/position.ts';
import { advance, isShift, legalMoves, type Move, play } from '../engine/rules.ts';
import type { Lock, LossReason } from './findings.ts';
import { advanceAll, subjectOf } from './lines.ts';
import { isLocked, lockOf } from './locks.ts';

const MOST_MOVES_AHEAD = 3;

/** The legal move that comes soonest in the plan. Moves that are not in it come last. */
function nextIn(plan: readonly Move[], position: Position): Move | undefined {
  const view = mask(position);
  const order = plan.map(subjectOf);
  const rank = (move: Move): number =>
    order.includes(subjectOf(move)) ? order.lastIndexOf(subjectOf(move)) : order.length;
  return legalMoves(view)
    .filter((move) => !isShift(view, move))
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** Whether the moves are legal, and end in that same lock. */
function leadsTo(lock: Lock, start: Position, moves: readonly Move[]): boolean {
  let position: Position | undefined = start;
  for (const move of moves) position &&= play(position, move)?.position;
  return position !== undefined && JSON.stringify(lockOf(position)) === JSON.stringify(lock);
}

/**
 * Moves that lead from a lost position into a lock. The shortest way would often be a second blunder, so they
 * keep to `win`, the line that won a move ago, until that runs into one. Then moves that the lock does not need go.
 * There are none to give if that lock is too long to follow.
 */
export function exampleFor(lost: Position, win: readonly Move[]): Move[] | undefined {
  let moves: Move[] = [];
  let position = lost;
  while (!isLocked(position)) {
    const move = nextIn(win, position);
    if (!move) return undefined;
    moves.push(move);
    position = advance(position, move).position;
  }
  const lock = lockOf(position);
  if (!lock) return undefined;
  for (let index = moves.length - 1; index >= 0; index--) {
    const fewer = moves.toSpliced(index, 1);
    if (leadsTo(lock, lost, fewer)) moves = fewer;
  }
  return moves;
}

/** The reason that an example gives for a loss. Without one that a person can follow, the loss lies deep. */
export function reasonOf(lost: Position, moves: readonly Move[] | undefined): LossReason | undefined {
  if (!moves || moves.length > MOST_MOVES_AHEAD) return undefined;
  const lock = lockOf(advanceAll(lost, moves));
  return lock && { ...lock, moves };
}
