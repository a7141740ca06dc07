import type { Card } from '../engine/cards.ts';
import type { View } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import type { Words } from '../words/index.ts';

/**
 * These are the words in a picture. A figure's name holds its label, so each language has sprites of its own.
 */
export type Labels = Words['picture']['labels'];

export interface Theme {
  readonly fourColour: boolean;
  readonly highContrast: boolean;
}

export const DEFAULT_THEME: Theme = { fourColour: false, highContrast: false };

/**
 * A move is in focus because the player `picked` its card, because it is a `hint`, or because a review shows
 * it as the `mistake` that lost.
 */
export type FocusKind = 'picked' | 'hint' | 'mistake';

export interface Focus {
  readonly kind: FocusKind;
  /** These are the legal moves of one card (a King may have several), or the deal alone. */
  readonly moves: readonly Move[];
}

/** A stuck `card` waits `on` the card that it needs to be laid on. */
export interface Wait {
  readonly card: Card;
  /** If it is left out, or does not show, the arrow points at a card back with a question mark. */
  readonly on?: Card;
}

export type Revealed = readonly (Card | undefined)[];

/** A scene is all that a board is drawn from. Movable cards, a dead end and the win follow from its view. */
export interface Scene {
  readonly view: View;
  /** The last move, series or deal moved these cards. They may since have been lifted. */
  readonly moved?: readonly Card[];
  /** These cards were just turned up. One may since have been lifted. */
  readonly flipped?: readonly Card[];
  readonly focus?: Focus;
  /** Each is drawn as an arrow, on a dimmed table. More than six are hard to follow. */
  readonly waits?: readonly Wait[];
  /**
   * A review can show face-down cards. This lists each column's from the base up, with a gap for each that
   * stays hidden.
   */
  readonly revealed?: readonly Revealed[];
  /** A player's own open game shows the stars that it can still reach. */
  readonly stars?: number;
  /** Movable cards are not marked, as in a given-up game or a review. */
  readonly frozen?: boolean;
  /**
   * The view is no position to play from, so it gets no landing sign and is never drawn as a dead end. A
   * preview is one: it shows the focused move's stack where it would land.
   */
  readonly isPreview?: boolean;
  /** The reserve is not drawn, since a puzzle or the lesson never had one. */
  readonly noReserve?: boolean;
  /** The picture ends under the lowest card, to leave room for a long text. */
  readonly isCropped?: boolean;
}
