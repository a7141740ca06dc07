import { type Card, cardsOf, isCard, SUITS } from './cards.ts';
import { COLUMNS, type Column, type Position, RESERVE_SIZE } from './position.ts';
import { accept, type Result, reject } from './result.ts';
import { isAtRest, type Move } from './rules.ts';

export const formatMove = (move: Move): string => (move === 'deal' ? move : `${move.card}>${move.to + 1}`);

export function parseMove(text: string): Result<Move> {
  if (text === 'deal') return accept(text);
  const [, card = '', column] = /^(..)>([1-7])$/.exec(text) ?? [];
  if (!isCard(card)) return reject({ code: 'not-a-move', text });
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
    if (!isCard(card)) return reject({ code: 'not-a-card', text: word });
    if (faceDown && up.length > 0) return reject({ code: 'down-on-up', card });
    (faceDown ? down : up).push(card);
  }
  return accept({ down, up });
}

/** Accepts only what play could leave on the table: whole suits, and no flip or lift still due. */
export function parsePosition(text: string): Result<Position> {
  const parts = text.split('/');
  if (parts.length !== COLUMNS + 1) return reject({ code: 'part-count', found: parts.length });
  const piles: Column[] = [];
  for (const part of parts) {
    const pile = parsePile(part);
    if (!pile.ok) return pile;
    piles.push(pile.value);
  }

  const cards = piles.flatMap(({ down, up }) => [...down, ...up]);
  const present = new Set<Card>();
  for (const card of cards) {
    if (present.has(card)) return reject({ code: 'repeated-card', card });
    present.add(card);
  }
  for (const suit of SUITS) {
    const missing = cardsOf(suit).filter((card) => !present.has(card));
    if (missing.length > 0 && missing.length < cardsOf(suit).length) {
      return reject({ code: 'broken-suit', suit, missing });
    }
  }

  const columns = piles.slice(0, COLUMNS);
  const reserve = piles.slice(COLUMNS).flatMap(({ down, up }) => [...down, ...up]);
  if (reserve.length !== 0 && reserve.length !== RESERVE_SIZE) {
    return reject({ code: 'reserve-size', found: reserve.length });
  }
  const restless = columns.findIndex((column) => !isAtRest(column));
  if (restless >= 0) return reject({ code: 'unsettled-column', column: restless });
  return accept({ columns, reserve });
}
