import type { Card, Rank, Suit } from '../../engine/cards.ts';
import type { Words } from '../index.ts';
import type { NamedMove } from '../values.ts';
import { list, plural } from './format.ts';

const SUITS: Record<Suit, string> = { C: 'paus', D: 'ouros', H: 'copas', S: 'espadas' };
const RANKS: Partial<Record<Rank, string>> = { A: 'Ás', T: '10', J: 'Valete', Q: 'Dama', K: 'Rei' };

export const suitName = (suit: Suit): string => SUITS[suit];
export const rankName = (card: Card): string => RANKS[card[0] as Rank] ?? card.charAt(0);
export const cardName = (card: Card): string => `${rankName(card)} de ${suitName(card[1] as Suit)}`;
export const theCard = (card: Card): string => `${card[0] === 'Q' ? 'a' : 'o'} ${cardName(card)}`;

export const moveName = (move: NamedMove): string =>
  move === 'deal' ? 'usar a reserva' : `${move.card} para a coluna ${move.column}`;

/** Always an infinitive, so that it can follow "ao" or another verb. */
export const toPlay = (move: NamedMove): string =>
  move === 'deal' ? moveName(move) : `mover ${moveName(move)}`;

export const cards: Words['cards'] = {
  name: ({ card }) => cardName(card),
  dealReserve: 'Usar reserva',
  dealt: ({ cards }) => `Tirou ${list(cards)} da reserva.`,
  moved: ({ move }) => (move === 'deal' ? 'Usou a reserva.' : `Moveu ${moveName(move)}.`),
  movedSeveral: ({ cards }) => `Moveu ${list(cards)}.`,
  turnedUp: ({ cards }) => `Abriu ${list(cards)}.`,
  completed: ({ suits }) =>
    `Completou ${plural(suits.length, { one: 'o naipe', other: 'os naipes' })} de ${list(suits.map(suitName))}!`,
};
