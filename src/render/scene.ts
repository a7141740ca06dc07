import type { Card } from '../engine/cards.ts';
import type { View } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import type { Words } from '../words/index.ts';

/** The words in a picture. A figure's name holds its label, so each language has sprites of its own. */
export type Labels = Words['picture']['labels'];

export interface Theme {
  readonly fourColour: boolean;
  readonly highContrast: boolean;
}

export const DEFAULT_THEME: Theme = { fourColour: false, highContrast: false };

/** picked: the player chose a card; hint: the solver's move; mistake: in a review, the move that lost. */
export type FocusKind = 'picked' | 'hint' | 'mistake';

export interface Focus {
  readonly kind: FocusKind;
  /** Legal moves of one card (a King may have several), or the deal alone. */
  readonly moves: readonly Move[];
}

/** A stuck `card` waits `on` the card that it needs to be laid on. */
export interface Wait {
  readonly card: Card;
  /** If it is left out, or does not show, the arrow points at a card back with a question mark. */
  readonly on?: Card;
}

export type Revealed = readonly (Card | undefined)[];

/** All that a picture is made from. Movable cards, a dead end and the win follow from the view. */
export interface Scene {
  readonly view: View;
  /** The cards that the last move, series or deal moved. They may since have been lifted. */
  readonly moved?: readonly Card[];
  /** Cards just turned up. One may since have been lifted. */
  readonly flipped?: readonly Card[];
  readonly focus?: Focus;
  /** Each is drawn as an arrow, on a dimmed table. More than six are hard to follow. */
  readonly waits?: readonly Wait[];
  /** Only in a review: for each column, its face-down cards from the base up, with a gap for each that stays hidden. */
  readonly revealed?: readonly Revealed[];
  /** A player's own open game shows the stars that it can still reach. */
  readonly stars?: number;
  /** A given-up game or a review, where movable cards are not marked. */
  readonly frozen?: boolean;
  /** The view shows the focused move's stack where it would land, and is no position to judge. */
  readonly isPreview?: boolean;
  /** A puzzle or the lesson, which never had a reserve to speak of. */
  readonly noReserve?: boolean;
  /** The picture ends under the lowest card, to leave room for a long text. */
  readonly isCropped?: boolean;
}
