import { type Card, cardLabel } from '../engine/cards.ts';

/**
 * Writes a card for a message. Discord may swap a bare suit sign for an emoji, and ♠ and ♣ are then dark on
 * dark. The text selector U+FE0E stops that. A backslash would too, but the phone apps print it.
 */
export const cardText = (card: Card): string => `${cardLabel(card)}\ufe0e`;
