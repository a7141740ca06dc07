import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty, Verdict } from '../engine/grade.ts';
import type { History } from '../engine/history.ts';
import type { Move } from '../engine/rules.ts';

export interface Assessment {
  verdict: Verdict;
  /** Only when winnable. A deal that wins itself is easy. */
  difficulty?: Difficulty;
}

export type Advice =
  /** The move keeps the game winnable. It may be to deal the reserve. */
  | { kind: 'move'; move: Move }
  /** Proved lost. `rescue` is the cursor of the last position proved winnable. */
  | { kind: 'lost'; rescue: number }
  /** The opening itself is proved unwinnable. */
  | { kind: 'hopeless' }
  | { kind: 'unknown' };

export type Review =
  /** `history.moves[at]` lost the game; `better`, played at cursor `at`, keeps the win. */
  | { kind: 'mistake'; at: number; better: Move }
  /** The position at the cursor is still winnable, or won if there is no `next`. */
  | { kind: 'alive'; next?: Move }
  | { kind: 'hopeless' }
  | { kind: 'unknown' };

export interface Solver {
  assess(deal: DealNumber): Promise<Assessment>;
  /**
   * A proved-winnable nine-digit deal of that difficulty that does not win itself.
   * The same seed, a whole number below 2^47, gives the same deal.
   */
  findDeal(difficulty: Difficulty, seed: number): Promise<DealNumber>;
  /** About the position at the cursor, which must not be won. */
  advise(history: History): Promise<Advice>;
  /** About the moves before the cursor. */
  review(history: History): Promise<Review>;
}

/** The queue of requests is full. */
export class SolverBusyError extends Error {}
