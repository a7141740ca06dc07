// What the coach says of a game, as plain data that survives JSON.
import type { Card } from '../engine/cards.ts';
import type { Verdict } from '../engine/grade.ts';
import type { Move } from '../engine/rules.ts';

/** Rises whenever a stored analysis should be made again. */
export const ANALYSIS_VERSION = 1;

/** One step of a chain. It starts at the card that the step before it led to. */
export interface Link {
  readonly from: Card;
  /**
   * - `needs`: "`from` needs `to`", the one card that it can be laid on.
   * - `covered-by`: "`from`, which `to` covers". `to` lies directly on it.
   * - `rides-on`: "`from`, which moves only with `to`", the highest card of the run that it is part of.
   */
  readonly kind: 'needs' | 'covered-by' | 'rides-on';
  readonly to: Card;
}

type Cause =
  /**
   * "9♥ needs 10♥, which needs J♥, which 9♥ covers." The chain ends at the card that it starts from. One that
   * the reserve closed can have twenty links: "These cards each wait for the next, in a circle."
   */
  | { readonly kind: 'loop'; readonly chain: readonly Link[] }
  /** "9♥ needs 10♥, which is locked above it: no card between them can ever move." */
  | { readonly kind: 'buried'; readonly chain: readonly [Link] }
  /** "No column can be emptied for K♠", who has to get off the card under him. */
  | { readonly kind: 'no-column'; readonly king: Card }
  /** "No face-down card can be turned up: the cards on them can never move." Only in advice. */
  | { readonly kind: 'sealed' };

/** Cards that no play can ever free, so that the game cannot be won. */
export type Lock = Cause & {
  /** The cards to outline. All lie face up. */
  readonly cards: readonly Card[];
  /** The cards named by the chain, or as the King, that lie face down. None in advice. */
  readonly faceDown: readonly Card[];
};

/** Why a move lost. */
export type LossReason = Lock & {
  /**
   * One example of how play goes on from the losing move into the lock; empty if the lock is there at once.
   * The lock describes the position after these.
   */
  readonly moves: readonly Move[];
};

/**
 * Chances run from 0 to 1, in hundredths, and rest only on what the player had seen. Most come from a sample,
 * so a move at 1 can still lose.
 */
export interface Choice {
  /** Of the move made. */
  readonly chance: number;
  /**
   * The move made, if none had better odds. It may lose as the cards really lay. It is a King's shuffle only
   * where that improves the odds of the move that follows, and then `bestChance` is that move's.
   */
  readonly best: Move;
  readonly bestChance: number;
}

export type MoveRating =
  /** Kept the win, at about the best odds. */
  | 'fine'
  /** Kept the win, though another move had clearly better odds. */
  | 'lucky'
  /** Lost the game, and another move had clearly better odds. */
  | 'mistake'
  /** Lost the game, though nothing that the player had seen spoke clearly for another move. */
  | 'bad-luck'
  | 'already-lost'
  /** The solver's budget ran out. */
  | 'unknown';

/** The move `lines[line][cursor]`. */
export interface Played {
  readonly line: number;
  /** How many moves of the line came before it. */
  readonly cursor: number;
  readonly move: Move;
}

export interface Turn extends Played {
  /** On the first move after a rewind. */
  readonly rewound?: true;
  /** Of the position after the move. */
  readonly verdict: Verdict;
  readonly call: MoveRating;
  /** Where there was a real choice: the moves differed in their odds. A lost game can still offer one. */
  readonly choice?: Choice;
}

/** A move from a position proved winnable to one proved lost. */
export interface Loss extends Played {
  readonly call: 'mistake' | 'bad-luck';
  /** Absent only if too few layouts of the unseen cards could be won to give odds, which is bad luck. */
  readonly choice?: Choice;
  /** A whole winning line in place of the move. Of the moves that really win, it starts with the likeliest. */
  readonly win: readonly Move[];
  readonly reason?: LossReason;
}

export interface Analysis {
  readonly version: number;
  readonly opening: Verdict;
  /** Every move in the order played. A line's moves start where it parts from the line before. */
  readonly journey: readonly Turn[];
  /** In the order played, at most one a line. A losing move that was made again is listed once. */
  readonly losses: readonly Loss[];
  /** Of the position that the last line ends on. A won game is `winnable`. */
  readonly ending: Verdict;
  /** A winning line from that position, if it is winnable and not yet won. */
  readonly finish?: readonly Move[];
  /** 100 for the best odds at every choice, 0 for no better than random moves; null if there was no choice. */
  readonly skill: number | null;
}
