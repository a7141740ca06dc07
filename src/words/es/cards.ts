import type { Card, Rank, Suit } from '../../engine/cards.ts';
import type { Words } from '../index.ts';
import type { NamedMove } from '../values.ts';
import { capitalised, list, plural } from './format.ts';

const SUITS: Record<Suit, string> = { C: 'tréboles', D: 'diamantes', H: 'corazones', S: 'picas' };
const RANKS: Partial<Record<Rank, string>> = { A: 'as', T: '10', J: 'jota', Q: 'reina', K: 'rey' };

export const suitName = (suit: Suit): string => SUITS[suit];
export const rankName = (card: Card): string => RANKS[card[0] as Rank] ?? card.charAt(0);
export const cardName = (card: Card): string => `${rankName(card)} de ${suitName(card[1] as Suit)}`;
export const theCard = (card: Card): string => `${/^[JQ]/.test(card) ? 'la' : 'el'} ${cardName(card)}`;

export const moveName = (move: NamedMove): string =>
  move === 'deal' ? 'sacar la reserva' : `${move.card} a la columna ${move.column}`;
export const toMove = (move: NamedMove): string => `${move === 'deal' ? '' : 'mover '}${moveName(move)}`;
export const byMove = (move: NamedMove): string => `al ${toMove(move)}`;

// The news names no subject, since a shared board puts a player's name before it.
export const cards: Words['cards'] = {
  name: ({ card }) => cardName(card),
  dealReserve: 'Sacar reserva',
  dealt: ({ cards }) => `De la reserva salen ${list(cards)}.`,
  moved: ({ move }) => `${capitalised(moveName(move))}.`,
  movedSeveral: ({ cards }) => `Se mueven ${list(cards)}.`,
  turnedUp: ({ cards }) => `${plural(cards.length, { one: 'Aparece', other: 'Aparecen' })} ${list(cards)}.`,
  completed: ({ suits }) =>
    `¡${plural(suits.length, { one: 'Palo completo', other: 'Palos completos' })}: ${list(suits.map(suitName))}!`,
};
