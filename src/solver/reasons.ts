import { mask, type Position } from '../engine/position.ts';
import { advance, isShift, legalMoves, type Move, play } from '../engine/rules.ts';
import type { Lock } from './findings.ts';
import { subjectOf } from './lines.ts';
import { lockOf } from './locks.ts';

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
 */
export function exampleFor(lost: Position, win: readonly Move[]): Move[] | undefined {
  let moves: Move[] = [];
  let position = lost;
  let lock = lockOf(position);
  while (!lock) {
    const move = nextIn(win, position);
    if (!move) return undefined;
    moves.push(move);
    position = advance(position, move).position;
    lock = lockOf(position);
  }
  for (let index = moves.length - 1; index >= 0; index--) {
    const fewer = moves.toSpliced(index, 1);
    if (leadsTo(lock, lost, fewer)) moves = fewer;
  }
  return moves;
}
