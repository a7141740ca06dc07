import { type Card, cardLabel, type Rank, rankLabel, rankOf, type Suit, suitOf } from '../engine/cards.ts';

export const SUIT_NAMES: Readonly<Record<Suit, string>> = {
  C: 'clubs',
  D: 'diamonds',
  H: 'hearts',
  S: 'spades',
};
const RANK_NAMES: Readonly<Partial<Record<Rank, string>>> = { A: 'Ace', J: 'Jack', Q: 'Queen', K: 'King' };

export const rankName = (card: Card): string => RANK_NAMES[rankOf(card)] ?? rankLabel(rankOf(card));

/** As a screen reader should say it: `Queen of hearts`. */
export const cardName = (card: Card): string => `${rankName(card)} of ${SUIT_NAMES[suitOf(card)]}`;

/**
 * A card in a message or an embed. Discord may swap a bare suit sign for an emoji, and ♠ and ♣ are then dark
 * on dark. The text selector stops that. A backslash would too, but the phone apps print it.
 */
export const cardText = (card: Card): string => `${cardLabel(card)}\ufe0e`;
