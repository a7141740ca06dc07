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
  /** A fair deal can be won by always making the move with the best odds, so it needs no luck. */
  readonly fair: boolean;
}

/**
 * Says how a game got its deal; docs/what-counts.md has a table. The bot picked a `dealt` one by difficulty,
 * and a `shuffled` one at random. The player gave a `chosen` one's number. `late` is a daily's deal after
 * that daily has closed, and `practice` begins in the middle of an earlier game.
 */
export type Origin = 'dealt' | 'chosen' | 'shuffled' | 'daily' | 'late' | 'challenge' | 'practice';

/**
 * Help that a first, unaided try does not have. A game with none is clean. `repeat` means that the player had
 * met the deal before, and `erased` that they had met it and then erased their data. The column is named
 * `taint`.
 */
export type Advantage = 'repeat' | 'hint' | 'erased';

export interface Game extends GradedDeal {
  readonly id: string;
  readonly player: string;
  readonly place: Place;
  readonly origin: Origin;
  /** The day of the daily that this game was begun as, or null for any other game. */
  readonly day: number | null;
  readonly private: boolean;
  /** The game is the player's entry in at least one challenge. */
  readonly entered: boolean;
  readonly history: History;
  /** Whole lines that were taken back and then left, oldest first. */
  readonly detours: readonly (readonly Move[])[];
  readonly status: 'open' | 'won' | 'given-up';
  readonly advantage: Advantage | null;
  /** The revision rises with each change, so that a tap can name the board that it was made on. */
  readonly revision: number;
  /** A move was made, even if it has been undone, or a hint cost the game its ranking. */
  readonly touched: boolean;
  /**
   * A rewind counts only if the moves that it took back had shown the player something new, such as a card.
   */
  readonly rewinds: number;
  /** The last action belonged to a rewind that has been counted, so going further back costs no more. */
  readonly undoing: boolean;
  /** The number of cards that lay on their parents when the game ended, out of 48. */
  readonly joined: number;
  readonly activeMs: number;
  readonly startedAt: number;
  readonly actedAt: number;
  readonly endedAt: number | null;
}

/** The parts of a game that standings rank it by. */
export type Attempt = Pick<Game, 'status' | 'advantage' | 'rewinds' | 'joined' | 'activeMs'>;

/**
 * A player, as they are known in one place. No field is optional, so a query or a copy that forgets one does
 * not compile.
 */
export interface Person {
  readonly player: string;
  /** The name is as Discord gave it, and must be escaped before it is shown. */
  readonly name: string;
  /**
   * The username is null if the row is from a format that had none, and the player has not been seen since.
   */
  readonly username: string | null;
  /** The avatar is a path on Discord's CDN, or null for a player who has none. */
  readonly avatar: string | null;
}

/** An attempt in a list of standings. */
export interface Entry extends Attempt, Person {
  /** The player entered a challenge from elsewhere, and has never played where it was posted. */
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
  /** The time of the game's first hint, or else of its end. */
  readonly settledAt: number;
}

export interface Challenge extends GradedDeal {
  readonly id: string;
  readonly place: Place;
  /**
   * The channel of the challenge's post, which also tells one DM from another. It is null if that is not
   * known.
   */
  readonly channel: string | null;
  /**
   * The bot can edit a `live` post and post under it, but not a `fixed` one. This is null until the post has
   * been sent.
   */
  readonly post: 'live' | 'fixed' | null;
  /** The challenger or the friend becomes null when they erase their data. */
  readonly challenger: string | null;
  readonly friend: string | null;
  /** The challenge named a friend, and so is a duel. That stays true if the friend erases their data. */
  readonly named: boolean;
  /** The challenger chose the deal by its number, and so may already know it. */
  readonly chosen: boolean;
  readonly createdAt: number;
  /** The deadline of a tournament, or of a timed duel. */
  readonly closesAt: number | null;
  /**
   * The bot has seen the deadline pass, or both players of a timed duel have finished. This stays true if the
   * clock goes back.
   */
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
