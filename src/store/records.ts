import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty } from '../engine/grade.ts';
import type { History } from '../engine/history.ts';

/** A server's id, or `DMS`. */
export type Place = string;
/** All direct messages count as one place. */
export const DMS: Place = 'dm';

/** A deal, with what the solver found out about it. */
export interface GradedDeal {
  readonly deal: DealNumber;
  readonly difficulty: Difficulty | null;
  readonly verdict: 'winnable' | 'unwinnable' | 'unknown';
}

/** How a game came by its deal. The first three are free games. */
export type Origin = 'dealt' | 'chosen' | 'shuffled' | 'daily' | 'challenge';

/** Why a game is not clean. */
export type Taint = 'repeat' | 'hint';

export interface Game extends GradedDeal {
  readonly id: string;
  readonly player: string;
  readonly place: Place;
  readonly origin: Origin;
  /** A daily's UTC day. */
  readonly day: number | null;
  readonly private: boolean;
  readonly history: History;
  readonly status: 'open' | 'won' | 'given-up';
  readonly taint: Taint | null;
  /** Rises with each change, so that a click names the board that it was made on. */
  readonly revision: number;
  /** A move was made, even if it has been undone. */
  readonly touched: boolean;
  readonly rewinds: number;
  /** The last action was an undo, so one more belongs to the same rewind. */
  readonly undoing: boolean;
  /** Cards joined in suit when the game ended. */
  readonly joined: number;
  readonly activeMs: number;
  readonly startedAt: number;
  readonly actedAt: number;
  readonly endedAt: number | null;
}

/** What standings compare. */
export type Attempt = Pick<Game, 'status' | 'taint' | 'rewinds' | 'joined' | 'activeMs'>;

/** An attempt in a list of standings. */
export interface Entry extends Attempt {
  readonly player: string;
  readonly name: string;
}

/** What scores and stats are made from. */
export type Finish = Pick<Game, 'place' | 'origin' | 'difficulty' | 'status' | 'taint' | 'activeMs'>;

export interface Challenge extends GradedDeal {
  readonly id: string;
  readonly place: Place;
  /** Null once that player has erased their data. */
  readonly challenger: string | null;
  readonly friend: string | null;
  /** For two players only, even if the friend has since been erased. */
  readonly named: boolean;
}

export interface Preferences {
  readonly fourColour: boolean;
  readonly highContrast: boolean;
  readonly privateGames: boolean;
  readonly textBoard: boolean;
}

export type DifficultyChoice = Difficulty | 'any';

export interface Score {
  readonly player: string;
  readonly name: string;
  readonly score: number;
}
