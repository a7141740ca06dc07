import type { Card, Rank, Suit } from '../../engine/cards.ts';
import type { Words } from '../index.ts';
import type { NamedMove } from '../values.ts';
import { list } from './format.ts';

const SUITS: Record<Suit, string> = { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' };
const RANKS: Partial<Record<Rank, string>> = { A: 'Ass', T: '10', J: 'Bube', Q: 'Dame', K: 'König' };

export const suitName = (suit: Suit): string => SUITS[suit];
export const rankName = (card: Card): string => RANKS[card[0] as Rank] ?? card.charAt(0);
export const cardName = (card: Card): string => `${suitName(card[1] as Suit)}-${rankName(card)}`;

/** It takes no case ending, so it stands after a colon or as a subject. */
export const moveName = (move: NamedMove): string =>
  move === 'deal' ? 'Reserve legen' : `${move.card} auf Spalte ${move.column}`;

/** To follow a preposition that takes the dative. */
export const moveDative = (move: NamedMove): string =>
  move === 'deal' ? 'dem Legen der Reserve' : moveName(move);

export const cards: Words['cards'] = {
  name: ({ card }) => cardName(card),
  dealReserve: 'Reserve legen',
  dealt: ({ cards }) => `${list(cards)} aus der Reserve gelegt.`,
  moved: ({ move }) => (move === 'deal' ? 'Reserve gelegt.' : `${moveName(move)} gelegt.`),
  movedSeveral: ({ cards }) => `${list(cards)} gespielt.`,
  turnedUp: ({ cards }) => `${list(cards)} aufgedeckt.`,
  completed: ({ suits }) => `${list(suits.map(suitName))} komplett!`,
};
