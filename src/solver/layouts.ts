import { createHash } from 'node:crypto';
import { type Card, DECK } from '../engine/cards.ts';
import { mersenneTwister } from '../engine/mersenne.ts';
import { mask, type Position } from '../engine/position.ts';

/** Up to this many unseen cards, each of their 720 orders is tried. */
const MOST_FOR_EXACT = 6;

/** The ways that the cards might lie, for all that the player knows. */
export interface Layouts {
  /** Whether `positions` holds each way once. If not, it draws them at random without end. */
  readonly exhaustive: boolean;
  readonly positions: Iterable<Position>;
}

function* everyOrder(cards: readonly Card[]): Generator<Card[]> {
  if (cards.length === 0) yield [];
  for (const [index, card] of cards.entries()) {
    for (const rest of everyOrder(cards.toSpliced(index, 1))) yield [card, ...rest];
  }
}

function* randomOrders(cards: readonly Card[], seed: string): Generator<Card[]> {
  const random = mersenneTwister(createHash('sha256').update(seed).digest().readBigUInt64BE());
  for (;;) {
    const order: Card[] = [];
    for (const card of cards) order.splice(Math.floor(random() * (order.length + 1)), 0, card);
    yield order;
  }
}

const hiddenCards = ({ columns, reserve }: Position): Card[] => [
  ...columns.flatMap(({ down }) => down),
  ...reserve,
];

function* laidOut(
  position: Position,
  seen: ReadonlySet<Card>,
  orders: Iterable<Card[]>,
): Generator<Position> {
  for (const order of orders) {
    const fill = (card: Card): Card => (seen.has(card) ? card : (order.pop() as Card));
    yield {
      columns: position.columns.map(({ down, up }) => ({ down: down.map(fill), up })),
      reserve: position.reserve.map(fill),
    };
  }
}

/**
 * Cards that were `seen` before a rewind stay where they are. Nothing else of the hidden cards' order gets
 * through, not even into the seed. Another `salt` draws another sample.
 */
export function layoutsOf(position: Position, seen: ReadonlySet<Card>, salt: number): Layouts {
  const hidden = hiddenCards(position);
  const unseen = DECK.filter((card) => hidden.includes(card) && !seen.has(card));
  const known = hidden.map((card) => (seen.has(card) ? card : ''));
  const exhaustive = unseen.length <= MOST_FOR_EXACT;
  const orders = exhaustive
    ? everyOrder(unseen)
    : randomOrders(unseen, JSON.stringify([mask(position), known, salt]));
  return { exhaustive, positions: laidOut(position, seen, orders) };
}
