import type { Card, Rank, Suit } from '../../engine/cards.ts';
import type { Cards, NamedMove, OneMove } from '../values.ts';
import { list } from './format.ts';

const SUITS: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANKS: Partial<Record<Rank, string>> = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };

export const suitName = (suit: Suit): string => SUITS[suit];
export const rankName = (card: Card): string => RANKS[card[0] as Rank] ?? card.charAt(0);
export const cardName = (card: Card): string => `${rankName(card)} of ${suitName(card[1] as Suit)}`;

export const moveName = (move: NamedMove): string =>
  move === 'deal' ? 'dealing the reserve' : `${move.card} to column ${move.column}`;

export const cards = {
  /** As a screen reader should say it. */
  name: ({ card }: { card: Card }) => cardName(card),
  /** A button beside two cards on a phone, which leave it about 14 letters. */
  dealReserve: 'Deal reserve',
  dealt: ({ cards }: Cards) => `Dealt ${list(cards)}.`,
  moved: ({ move }: OneMove) => `Moved ${moveName(move)}.`,
  movedSeveral: ({ cards }: Cards) => `Moved ${list(cards)}.`,
  turnedUp: ({ cards }: Cards) => `Turned up ${list(cards)}.`,
  completed: ({ suits }: { suits: readonly Suit[] }) => `Completed the ${list(suits.map(suitName))}!`,
};
