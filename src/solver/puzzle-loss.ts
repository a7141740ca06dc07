import type { Position } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import type { LossReason } from './findings.ts';
import { exampleFor, reasonOf } from './reasons.ts';
import { solve } from './search.ts';

/** How play goes on into a lock, after the move between two positions of a puzzle has lost it. */
export function exampleForLoss(before: Position, lost: Position): Move[] | undefined {
  const solution = solve(before);
  return exampleFor(lost, solution.verdict === 'winnable' ? solution.moves : []);
}

/** Why that move lost, unless the loss lies too deep to follow. */
export const reasonForLoss = (before: Position, lost: Position): LossReason | undefined =>
  reasonOf(lost, exampleForLoss(before, lost));
