// What the coach says of a game, as plain data that survives JSON.
import type { Card } from '../engine/cards.ts';
import type { Verdict } from '../engine/grade.ts';
import type { Move } from '../engine/rules.ts';

/** Rises whenever a stored analysis should be made again. */
export const ANALYSIS_VERSION = 4;

/**
 * Why one card cannot leave the card that it lies on. It `needs` the one card that it can be laid on, and every card
 * in the way of that is stuck as well.
 */
export type Link = { readonly card: Card } & (
  | /** `cover` lies on the card that it needs. */
  { readonly kind: 'covered'; readonly needs: Card; readonly cover: Card }
  /** The card that it needs is in its own stack, and only one of the `carriers` could take that away. */
  | { readonly kind: 'carried'; readonly needs: Card; readonly carriers: readonly Card[] }
  /** The card that it needs is one of those face down, and none of them can be turned up. A view never names it. */
  | { readonly kind: 'unseen' }
);

/** A few cards that each wait for another, so that none can be the first to move and the game cannot be won. */
export interface Lock {
  /** The whole proof, in the order to tell it. */
  readonly links: readonly [Link, ...Link[]];
  /** Every card that the links place on the table, stuck or not. Those of a view all lie face up. */
  readonly cards: readonly Card[];
}

/** Why a move lost: the lock that shows a few `moves` later, or at once if there are none. */
export interface LossReason extends Lock {
  readonly moves: readonly Move[];
}

/**
 * Chances run from 0 to 1, in hundredths, and rest only on what the player had seen. Most come from a sample,
 * so a move at 1 can still lose.
 */
export interface Choice {
  /** Of the move made. */
  readonly chance: number;
  /**
   * The move made, if none had better odds. It may lose as the cards really lay. It is a King's shift only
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

export const isLosing = ({ rating }: { readonly rating: MoveRating }): boolean =>
  rating === 'mistake' || rating === 'bad-luck';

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
  readonly rating: MoveRating;
  /** Where there was a real choice: the moves differed in their odds. A lost game can still offer one. */
  readonly choice?: Choice;
}

/** One of the moves on offer at a key moment. */
export interface Option {
  readonly move: Move;
  /** Absent if too few layouts of the unseen cards could be won to give odds. */
  readonly chance?: number;
  /** It is proved to lose, as the cards really lay. */
  readonly loses?: true;
  /** The moves of a losing move's reason: none if the lock is there at once. A loss that lies deep has no example. */
  readonly example?: readonly Move[];
}

/** A turn where the game could still be won, and the choice mattered. */
export interface Moment extends Played {
  readonly rating: MoveRating;
  /** The best odds first. The move that was played is among them. */
  readonly options: readonly Option[];
  /** If the move lost, a whole winning line in its place. Of the moves that really win, it starts with the likeliest. */
  readonly win?: readonly Move[];
}

/** A `move` with clearly worse odds than the best, at the turn where it was played or else was first on offer. */
export interface Trap extends Played {
  readonly choice: Choice;
  readonly isAvoided: boolean;
}

export interface Traps {
  readonly avoided: number;
  readonly met: number;
}

export interface Analysis {
  readonly version: number;
  readonly opening: Verdict;
  /** Every move in the order played. A line's moves start where it parts from the line before. */
  readonly journey: readonly Turn[];
  /** The few that mattered most, in the order played. */
  readonly moments: readonly Moment[];
  /** Of the position that the last line ends on. A won game is `winnable`. */
  readonly ending: Verdict;
  /** A winning line from that position, if it is winnable and not yet won. */
  readonly finish?: readonly Move[];
  readonly traps: Traps;
  /** The very traps that are counted, in the order of play. */
  readonly trapsMet: readonly Trap[];
}
