import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty, Verdict } from '../engine/grade.ts';
import type { History } from '../engine/history.ts';
import type { Position } from '../engine/position.ts';
import type { PuzzleNumber } from '../engine/puzzle.ts';
import type { Move } from '../engine/rules.ts';
import type { Analysis } from './findings.ts';

export interface Assessment {
  verdict: Verdict;
  /** Only when winnable. A deal that wins itself is easy. */
  difficulty?: Difficulty;
}

export type Advice =
  /** The move keeps the game winnable. It may be to deal the reserve. */
  | { kind: 'move'; move: Move }
  /**
   * Proved lost. `rescue` is the cursor of the last position proved winnable, and `move` was made there; it is
   * left out if the budget did not stretch to proving that it lost.
   */
  | { kind: 'lost'; rescue: number; move?: Move }
  /** The opening itself is proved unwinnable. */
  | { kind: 'hopeless' }
  | { kind: 'unknown' };

export interface WayBack {
  readonly cursor: number;
  /** If the deal can be won at all, it can from there, however the unseen cards lie. */
  readonly isSure: boolean;
}

export interface Solver {
  assess(deal: DealNumber): Promise<Assessment>;
  /**
   * A proved-winnable nine-digit deal of that difficulty that does not win itself.
   * The same seed, a whole number below 2^47, gives the same deal.
   */
  findDeal(difficulty: Difficulty, seed: number): Promise<DealNumber>;
  /** About the position at the cursor, which must not be won. */
  advise(history: History): Promise<Advice>;
  /** The last of the lines must end in a loss. The answer rests on no card that stayed hidden on all of them. */
  wayBack(opening: Position, lines: readonly (readonly Move[])[]): Promise<WayBack | undefined>;
  /**
   * Judges a game. `lines` are whole lines of legal moves from the opening, in the order played: all but the
   * last were taken back. The last may be a prefix of the one before. Work that a player waits for is not
   * `background`.
   */
  analyse(
    opening: Position,
    lines: readonly (readonly Move[])[],
    options: { background: boolean },
  ): Promise<Analysis>;
  /**
   * One bounded try, in the background, for a deal like those of `findDeal` that best-odds play wins with no
   * luck needed. The same seed gives the same answer, so try again with another.
   */
  findFairDeal(difficulty: Difficulty, seed: number): Promise<DealNumber | undefined>;
  /** As `findFairDeal`, for a deal that is also not won by always tapping the first button, or the last. */
  findDaily(
    difficulty: Difficulty,
    seed: number,
    options: { background: boolean },
  ): Promise<DealNumber | undefined>;
  /** Whether that number's layout can be won, and is hard enough for its level. */
  isPuzzle(number: PuzzleNumber): Promise<boolean>;
}

/** The queue of requests is full. */
export class SolverBusyError extends Error {}
