import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty, Verdict } from '../engine/grade.ts';
import type { History } from '../engine/history.ts';
import type { Move } from '../engine/rules.ts';

/** A server's id, or `DMS`. */
export type Place = string;
/** All direct messages count as one place. */
export const DMS: Place = 'dm';

/** A deal, with what the solver found out about it. */
export interface GradedDeal {
  readonly deal: DealNumber;
  readonly difficulty: Difficulty | null;
  readonly verdict: Verdict;
  /** Best-odds play wins it with no luck. */
  readonly fair: boolean;
}

/**
 * How a game came by its deal. `late` is a daily's deal after that daily has closed, when its number is public.
 * `practice` begins in the middle of an earlier game.
 */
export type Origin = 'dealt' | 'chosen' | 'shuffled' | 'daily' | 'late' | 'challenge' | 'practice';

/**
 * What a player had that a first, unaided try has not; a game with none is clean. `erased` repeats a game that
 * its player erased. Stored as `taint`.
 */
export type Advantage = 'repeat' | 'hint' | 'erased';

export interface Game extends GradedDeal {
  readonly id: string;
  readonly player: string;
  readonly place: Place;
  readonly origin: Origin;
  /** A daily's day. */
  readonly day: number | null;
  readonly private: boolean;
  /** It is the player's entry in some challenge. */
  readonly entered: boolean;
  readonly history: History;
  /** Whole lines that were taken back and then left, oldest first. */
  readonly detours: readonly (readonly Move[])[];
  readonly status: 'open' | 'won' | 'given-up';
  readonly advantage: Advantage | null;
  /** Rises with each change, so that a click names the board that it was made on. */
  readonly revision: number;
  /** A move was made, even if it has been undone, or a hint cost the game its ranking. */
  readonly touched: boolean;
  /** Only those rewinds count that took back something which the player had been shown. */
  readonly rewinds: number;
  /** The last action belonged to a rewind that has been counted, so going further back costs no more. */
  readonly undoing: boolean;
  /** Cards joined in suit when the game ended. */
  readonly joined: number;
  readonly activeMs: number;
  readonly startedAt: number;
  readonly actedAt: number;
  readonly endedAt: number | null;
}

/** What standings compare. */
export type Attempt = Pick<Game, 'status' | 'advantage' | 'rewinds' | 'joined' | 'activeMs'>;

/** A player, as they are known in one place. No part is optional, so a list that drops one does not compile. */
export interface Person {
  readonly player: string;
  /** It is as Discord gave it, and must be escaped before it is shown. */
  readonly name: string;
  /** It is null for a player who has not been seen since usernames were first stored. */
  readonly username: string | null;
  /** This is a path on Discord's CDN, or null for a player who has no avatar. */
  readonly avatar: string | null;
}

/** An attempt in a list of standings. */
export interface Entry extends Attempt, Person {
  /** They came to a challenge by its code, and have never played where it was posted. */
  readonly isGuest: boolean;
  readonly game: string;
  readonly endedAt: number | null;
}

/** What stats and scores are made from: a game without its moves. */
export type GameRecord = Pick<
  Game,
  | 'place'
  | 'origin'
  | 'difficulty'
  | 'verdict'
  | 'status'
  | 'advantage'
  | 'touched'
  | 'activeMs'
  | 'rewinds'
  | 'deal'
  | 'day'
  | 'endedAt'
>;

/** A game that has ended, or has had a hint. */
export interface SettledGame extends GameRecord {
  /** This is the moment of its first hint, or else of its end. */
  readonly settledAt: number;
}

export interface Challenge extends GradedDeal {
  readonly id: string;
  readonly place: Place;
  /** This is the channel of its post, which also tells one DM from another. It is null if that is not known. */
  readonly channel: string | null;
  /** The bot can edit a `live` post and post under it, but not a `fixed` one. It is null until the post stands. */
  readonly post: 'live' | 'fixed' | null;
  /** Null once that player has erased their data. */
  readonly challenger: string | null;
  readonly friend: string | null;
  /** For two players only, even if the friend has since been erased. */
  readonly named: boolean;
  /** The challenger gave the number, and so may know the deal. */
  readonly chosen: boolean;
  readonly createdAt: number;
  /** This is the deadline of a tournament, or of a timed duel. */
  readonly closesAt: number | null;
  /** The bot has seen that time pass, or both players of the timed duel have finished. No clock undoes it. */
  readonly closed: boolean;
  readonly rematchOf: string | null;
}

export const PREFERENCES = [
  'fourColour',
  'highContrast',
  'privateGames',
  'textBoard',
  'compact',
  'autoPlay',
] as const;
export type Preferences = Readonly<Record<(typeof PREFERENCES)[number], boolean>>;

export type DifficultyChoice = Difficulty | 'any';

export interface Score extends Person {
  readonly score: number;
}
