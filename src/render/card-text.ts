import { type Card, cardLabel } from '../engine/cards.ts';

/**
 * A card in a message. Discord may swap a bare suit sign for an emoji, and ♠ and ♣ are then dark
 * on dark. The text selector stops that. A backslash would too, but the phone apps print it.
 */
export const cardText = (card: Card): string => `${cardLabel(card)}\ufe0e`;
