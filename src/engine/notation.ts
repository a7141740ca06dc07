import { type Card, cardsOf, isCard, SUIT_NAMES, SUITS } from './cards.ts';
import { COLUMNS, type Column, type Position, RESERVE_SIZE } from './position.ts';
import { accept, type Result, reject } from './result.ts';
import { isSettled, type Move } from './rules.ts';

export const formatMove = (move: Move): string => (move === 'deal' ? move : `${move.card}>${move.to + 1}`);

export function parseMove(text: string): Result<Move> {
  if (text === 'deal') return accept(text);
  const [, card = '', column] = /^(..)>([1-7])$/.exec(text) ?? [];
  if (!isCard(card)) return reject(`"${text}" is not a move. Write it like 9S>4, or deal.`);
  return accept({ card, to: Number(column) - 1 });
}

export const formatPosition = ({ columns, reserve }: Position): string =>
  [...columns.map(({ down, up }) => [...down.map((card) => `#${card}`), ...up]), reserve]
    .map((cards) => cards.join(' '))
    .join('/');

function parsePile(text: string): Result<Column> {
  const down: Card[] = [];
  const up: Card[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const faceDown = word.startsWith('#');
    const card = faceDown ? word.slice(1) : word;
    if (!isCard(card)) return reject(`"${word}" is not a card. Write it like TD, or #TD if face down.`);
    if (faceDown && up.length > 0) return reject(`${word} lies face down on a face-up card.`);
    (faceDown ? down : up).push(card);
  }
  return accept({ down, up });
}

/** Accepts only what play could leave on the table: whole suits, and no flip or lift still due. */
export function parsePosition(text: string): Result<Position> {
  const parts = text.split('/');
  if (parts.length !== COLUMNS + 1) {
    return reject(`A position has 8 parts joined by "/" (7 columns, then the reserve), not ${parts.length}.`);
  }
  const piles: Column[] = [];
  for (const part of parts) {
    const pile = parsePile(part);
    if (!pile.ok) return pile;
    piles.push(pile.value);
  }

  const cards = piles.flatMap(({ down, up }) => [...down, ...up]);
  const present = new Set<Card>();
  for (const card of cards) {
    if (present.has(card)) return reject(`${card} appears twice.`);
    present.add(card);
  }
  for (const suit of SUITS) {
    const missing = cardsOf(suit).filter((card) => !present.has(card));
    if (missing.length > 0 && missing.length < cardsOf(suit).length) {
      return reject(`The ${SUIT_NAMES[suit]} lack ${missing.join(', ')}. A suit is whole, or lifted.`);
    }
  }

  const columns = piles.slice(0, COLUMNS);
  const reserve = piles.slice(COLUMNS).flatMap(({ down, up }) => [...down, ...up]);
  if (reserve.length !== 0 && reserve.length !== RESERVE_SIZE) {
    return reject(`The reserve holds 3 cards or none, not ${reserve.length}.`);
  }
  const unsettled = columns.findIndex((column) => !isSettled(column));
  if (unsettled >= 0) {
    return reject(
      `Column ${unsettled + 1} ends in a face-down card or a finished run, which cannot stay so.`,
    );
  }
  return accept({ columns, reserve });
}
