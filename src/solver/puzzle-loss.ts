import type { Position } from '../engine/position.ts';
import type { LossReason } from './findings.ts';
import { advanceAll } from './lines.ts';
import { lockOf, namedBy } from './locks.ts';
import { exampleFor } from './reasons.ts';
import { solve } from './search.ts';

/** Why the move between two positions of a puzzle lost: a lock, and the moves that close it if it is not yet shut. */
export function reasonForLoss(before: Position, lost: Position): LossReason | undefined {
  const solution = solve(before);
  const moves = exampleFor(lost, solution.verdict === 'winnable' ? solution.moves : []);
  const lock = moves && lockOf(advanceAll(lost, moves));
  return lock && { ...lock, cards: namedBy(lock.links), moves };
}
