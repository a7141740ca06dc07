import type { Card, Rank, Suit } from '../../engine/cards.ts';
import type { Words } from '../index.ts';
import type { NamedMove } from '../values.ts';
import { capital, list, plural } from './format.ts';

const SUITS: Record<Suit, string> = { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' };
const PLURAL_SUITS: Record<Suit, string> = { C: 'trèfles', D: 'carreaux', H: 'cœurs', S: 'piques' };
const RANKS: Partial<Record<Rank, string>> = { A: 'As', T: '10', J: 'Valet', Q: 'Dame', K: 'Roi' };
const ARTICLES: Partial<Record<Rank, string>> = { A: 'l’', Q: 'la ' };

export const suitName = (suit: Suit): string => SUITS[suit];
export const rankName = (card: Card): string => RANKS[card[0] as Rank] ?? card.charAt(0);
export const cardName = (card: Card): string => `${rankName(card)} de ${suitName(card[1] as Suit)}`;
export const theCard = (card: Card): string => `${ARTICLES[card[0] as Rank] ?? 'le '}${cardName(card)}`;

export const moveName = (move: NamedMove): string =>
  move === 'deal' ? 'la distribution de la réserve' : `${move.card} en colonne ${move.column}`;

export const cards: Words['cards'] = {
  name: ({ card }) => cardName(card),
  dealReserve: 'Distribuer',
  dealt: ({ cards }) => `La réserve donne ${list(cards)}.`,
  moved: ({ move }) => `${capital(moveName(move))}.`,
  movedSeveral: ({ cards }) => `Cartes jouées\u00a0: ${list(cards)}.`,
  turnedUp: ({ cards }) =>
    `${list(cards)} ${plural(cards.length, { one: 'se retourne', other: 'se retournent' })}.`,
  completed: ({ suits }) => `${capital(list(suits.map((suit) => PLURAL_SUITS[suit])))} au complet\u00a0!`,
};
