// What each card has to wait for before it can leave the card that it lies on.
import { type Card, cardsOf, isKing, parentOf, rankOf, suitOf } from '../engine/cards.ts';
import type { Position, View } from '../engine/position.ts';
import type { Link } from './findings.ts';

/** A card that has to move, or the index of a column that has to be emptied. */
export type Waiter = Card | number;

/** One thing in the way. It stays there for as long as everything that it waits `on` is stuck. */
export interface Wait {
  readonly on: readonly Waiter[];
  /** A column has none, and nor has a King: he waits for all seven columns, which is too much to tell. */
  readonly link?: Link;
}

export type Waits = ReadonlyMap<Waiter, readonly Wait[]>;

interface Pile {
  /** From the base up, with a gap for each card that may not be looked at. */
  readonly cards: readonly (Card | undefined)[];
  readonly down: number;
}

interface Place {
  readonly pile: Pile;
  readonly height: number;
}

/** The columns, as far as they are known. A card in the reserve is taken to be free. */
interface Table {
  readonly piles: readonly Pile[];
  readonly places: ReadonlyMap<Card, Place>;
  readonly dealt: boolean;
}

function tableOf({ columns, reserve }: Position | View): Table {
  const piles = columns.map(({ down, up }): Pile => {
    const below = typeof down === 'number' ? Array<undefined>(down).fill(undefined) : down;
    return { cards: [...below, ...up], down: below.length };
  });
  const places = new Map<Card, Place>();
  for (const pile of piles) {
    for (const [height, card] of pile.cards.entries()) if (card) places.set(card, { pile, height });
  }
  return { piles, places, dealt: (typeof reserve === 'number' ? reserve : reserve.length) === 0 };
}

/** The face-up cards that lie on face-down ones. */
const lidsOf = ({ columns }: Position | View): Card[] =>
  columns.flatMap(({ down, up }) => ((typeof down === 'number' ? down : down.length) > 0 && up[0]) || []);

const isJoined = ({ cards, down }: Pile, height: number, card: Card): boolean =>
  height > down && cards[height - 1] === parentOf(card);

/** The cards between two heights, both included, that have still to be moved. */
const looseIn = (pile: Pile, from: number, to: number): Card[] =>
  pile.cards
    .slice(from, to + 1)
    .filter((card, index): card is Card => card !== undefined && !isJoined(pile, from + index, card));

/** Each of these has to move before the card is uncovered, since nothing can carry a face-down card away. */
const coversOf = ({ pile, height }: Place): Card[] =>
  looseIn(pile, height + 1, Math.max(height + 1, pile.down)).reverse();

/** A King can also leave with his whole suit, for which every card of it has to move and the Ace lie uncovered. */
function kingWaits({ piles, places }: Table, king: Card): Wait[] {
  const blockers = cardsOf(suitOf(king)).flatMap((card) => {
    const place = places.get(card);
    if (!place) return [];
    const needsUncovering = rankOf(card) === 'A' || place.height < place.pile.down;
    const isLoose = card !== king && !isJoined(place.pile, place.height, card);
    return [...(isLoose ? [card] : []), ...(needsUncovering ? coversOf(place) : [])];
  });
  return blockers.map((blocker) => ({ on: [blocker, ...piles.keys()] }));
}

function parentWaits(table: Table, card: Card, { pile, height }: Place, lids: readonly Card[]): Wait[] {
  const needs = parentOf(card) as Card;
  const parent = table.places.get(needs);
  // A parent that is nowhere to be seen lies face down somewhere, unless it is in the reserve.
  if (!parent) return table.dealt ? [{ on: lids, link: { kind: 'unseen', card } }] : [];
  const waits = coversOf(parent).map(
    (cover): Wait => ({ on: [cover], link: { kind: 'covered', card, needs, cover } }),
  );
  if (parent.pile === pile && parent.height > height) {
    const carriers = looseIn(pile, height + 1, parent.height);
    waits.push({ on: carriers, link: { kind: 'carried', card, needs, carriers } });
  }
  return waits;
}

/** For each column, and each card that has still to be moved. */
export function waitsOf(known: Position | View): Waits {
  const [table, lids] = [tableOf(known), lidsOf(known)];
  const waits = new Map<Waiter, Wait[]>();
  for (const [card, place] of table.places) {
    if (isJoined(place.pile, place.height, card)) continue;
    waits.set(card, isKing(card) ? kingWaits(table, card) : parentWaits(table, card, place, lids));
  }
  table.piles.forEach((pile, column) => {
    const holders = looseIn(pile, 0, pile.down).reverse();
    waits.set(
      column,
      holders.map((holder) => ({ on: [holder] })),
    );
  });
  return waits;
}
