// Picks, from the cards that are stuck, the few that say best why.
import { type Card, isKing } from '../engine/cards.ts';
import type { Position, View } from '../engine/position.ts';
import type { Link, Lock } from './findings.ts';
import {
  type Columns,
  carriersOf,
  coverOf,
  lidsOf,
  type Place,
  parentPlace,
  stuckCards,
  type Table,
  tableOf,
} from './stuck.ts';

/** More links than this no longer make one sentence. */
const LONGEST_TOLD = 7;

/** Each way in which a card has to wait for just one other card to move. */
function waitsOf(table: Table, place: Place): Link[][] {
  const waits: Link[][] = [];
  const coveredBy = (covered: Place, start: Link[]): void => {
    const cover = coverOf(covered);
    if (cover) waits.push([...start, { from: covered.card, kind: 'covered-by', to: cover }]);
  };
  if (place.faceDown) coveredBy(place, []);
  const parent = parentPlace(table, place.card);
  if (!parent) return waits;
  const needs: Link = { from: place.card, kind: 'needs', to: parent.card };
  const [carrier, another] = carriersOf(table, place);
  if (carrier === parent.card && !another) waits.push([needs]);
  else if (carrier && !another) waits.push([needs, { from: parent.card, kind: 'rides-on', to: carrier }]);
  coveredBy(parent, [needs]);
  return waits;
}

/** Breadth first, so with the fewest waits. */
function loopFrom(table: Table, start: Place): Link[] | undefined {
  const chains = new Map<Place, Link[]>([[start, []]]);
  for (const [place, chain] of chains) {
    for (const wait of waitsOf(table, place)) {
      const next = table.places.get((wait.at(-1) as Link).to) as Place;
      if (next === start) return [...chain, ...wait];
      if (!chains.has(next)) chains.set(next, [...chain, ...wait]);
    }
  }
  return undefined;
}

const least = <Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, cost: cost(item) })).sort((a, b) => a.cost - b.cost)[0]?.item;

function shown({ places }: Table, named: readonly Card[]): Pick<Lock, 'cards' | 'faceDown'> {
  const cards = [...new Set(named)];
  const isFaceUp = (card: Card): boolean => !places.get(card)?.faceDown;
  return {
    cards: cards.filter(isFaceUp),
    faceDown: cards.filter((card) => !isFaceUp(card)),
  };
}

function stuckPlaces(table: Table, columns: Columns): Place[] {
  const stuck = stuckCards(table, columns);
  return [...table.places.values()].filter(({ card }) => stuck.has(card));
}

/** The card that most of the lock rests on; of equals, one that lies face up. */
const keystone = (table: Table, candidates: readonly Place[], columns: Columns): Place | undefined =>
  least(candidates, ({ card, faceDown }) => stuckCards(table, columns, card).size + (faceDown ? 0.5 : 0));

function loopIn(table: Table, stuck: readonly Place[]): (Lock & { kind: 'loop' }) | undefined {
  const loops = stuck.flatMap((place) => {
    const chain = loopFrom(table, place);
    // It reads best from a face-up card, and from one that lies under its own parent.
    const awkward = (place.faceDown ? 0.5 : 0) + (carriersOf(table, place).length > 0 ? 0 : 0.25);
    return chain ? [{ chain, cost: chain.length + awkward }] : [];
  });
  const chain = least(loops, ({ cost }) => cost)?.chain;
  if (!chain) return undefined;
  const named = chain.map(({ from }) => from);
  return { kind: 'loop', chain, ...shown(table, named) };
}

function burialIn(table: Table, stuck: readonly Place[]): Lock | undefined {
  const buried = stuck.filter((place) => {
    const carriers = carriersOf(table, place);
    return carriers.length > 0 && carriers.every((carrier) => stuck.some(({ card }) => card === carrier));
  });
  const place = keystone(table, buried, 'plenty');
  const parent = place && parentPlace(table, place.card);
  if (!parent) return undefined;
  const chain = [{ from: place.card, kind: 'needs', to: parent.card }] as const;
  return { kind: 'buried', chain, ...shown(table, [place.card, parent.card]) };
}

function strandingIn(table: Table): Lock | undefined {
  const kings = stuckPlaces(table, 'real').filter(({ card, height }) => isKing(card) && height > 0);
  const king = keystone(table, kings, 'real')?.card;
  return king && { kind: 'no-column', king, ...shown(table, [king]) };
}

/**
 * From a view it can use face-up cards alone. Want of a column is blamed only where more columns would help,
 * since any other lock leaves columns that cannot be emptied.
 */
export function lockOf(known: Position | View): Lock | undefined {
  const table = tableOf(known);
  const stuck = stuckPlaces(table, 'plenty');
  if (stuck.length === 0) return strandingIn(table);
  const loop = loopIn(table, stuck);
  if (loop && loop.chain.length <= LONGEST_TOLD) return loop;
  return burialIn(table, stuck) ?? loop ?? { kind: 'sealed', ...shown(table, lidsOf(table)) };
}

/** Whether `lockOf` would find a lock, at a fraction of its cost. */
export const isLocked = (known: Position | View): boolean => stuckCards(tableOf(known), 'real').size > 0;
