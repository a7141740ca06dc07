// Which cards can never leave the card that they lie on, however play goes on.
import { type Card, isKing, parentOf, rankOf, suitOf } from '../engine/cards.ts';
import type { Position, View } from '../engine/position.ts';

export interface Place {
  readonly card: Card;
  /** Its column's cards from the base up, with a gap for each that may not be looked at. */
  readonly pile: Pile;
  readonly height: number;
  readonly faceDown: boolean;
}

interface Pile {
  readonly cards: readonly (Card | undefined)[];
  readonly down: number;
}

/** The columns, as far as they are known. A card in the reserve is taken to be free. */
export interface Table {
  readonly piles: readonly Pile[];
  readonly places: ReadonlyMap<Card, Place>;
  readonly dealt: boolean;
}

export function tableOf({ columns, reserve }: Position | View): Table {
  const piles = columns.map(({ down, up }): Pile => {
    const below = typeof down === 'number' ? Array.from({ length: down }, () => undefined) : down;
    return { cards: [...below, ...up], down: below.length };
  });
  const places = new Map<Card, Place>();
  for (const pile of piles) {
    pile.cards.forEach((card, height) => {
      if (card) places.set(card, { card, pile, height, faceDown: height < pile.down });
    });
  }
  return { piles, places, dealt: (typeof reserve === 'number' ? reserve : reserve.length) === 0 };
}

export const coverOf = (place: Place | undefined): Card | undefined => place?.pile.cards[place.height + 1];

export function parentPlace({ places }: Table, card: Card): Place | undefined {
  const parent = parentOf(card);
  return parent && places.get(parent);
}

/** The face-up cards that lie on face-down ones. */
export const lidsOf = ({ piles }: Table): Card[] =>
  piles.flatMap(({ cards, down }) => (down > 0 && cards[down]) || []);

function isJoined(table: Table, card: Card): boolean {
  const parent = parentPlace(table, card);
  return coverOf(parent) === card && !parent?.faceDown;
}

/** If a card's parent lies above it, the cards that could carry the parent off. Otherwise none. */
export function carriersOf(table: Table, { card, pile, height }: Place): Card[] {
  const parent = parentPlace(table, card);
  if (parent?.pile !== pile) return [];
  const between = pile.cards.slice(height + 1, parent.height + 1);
  return between.filter((other): other is Card => other !== undefined && !isJoined(table, other));
}

/** With `plenty`, every King is supposed to have an empty column waiting. */
export type Columns = 'real' | 'plenty';

type IsStuck = (card: Card | undefined) => boolean;

/** Whether a King can neither go to an empty column nor be lifted with his suit from where he lies. */
function isStranded({ piles, places }: Table, king: Card, isStuck: IsStuck): boolean {
  const holdsSuitUp = (place: Place): boolean =>
    suitOf(place.card) === suitOf(king) &&
    ((place.card !== king && isStuck(place.card)) || (rankOf(place.card) === 'A' && isStuck(coverOf(place))));
  return (
    piles.every(({ cards, down }) => cards.slice(0, down + 1).some(isStuck)) &&
    [...places.values()].some(holdsSuitUp)
  );
}

/**
 * The largest set of unjoined cards in which each waits for others of the set. None can be the first to move,
 * so none ever does, and the game is lost. A `freed` card is supposed to move, to see what rests on it.
 */
export function stuckCards(table: Table, columns: Columns, freed?: Card): Set<Card> {
  const stuck = new Set<Card>();
  for (const place of table.places.values()) {
    if (!isJoined(table, place.card) && place.card !== freed) stuck.add(place.card);
  }
  const isStuck: IsStuck = (card) => card !== undefined && stuck.has(card);
  const waits = (place: Place): boolean => {
    if (place.faceDown && isStuck(coverOf(place))) return true;
    if (isKing(place.card)) return columns === 'real' && isStranded(table, place.card, isStuck);
    // A parent that is nowhere to be seen lies face down somewhere, unless it is in the reserve.
    if (!parentPlace(table, place.card)) return table.dealt && lidsOf(table).every(isStuck);
    const carriers = carriersOf(table, place);
    return (
      isStuck(coverOf(parentPlace(table, place.card))) || (carriers.length > 0 && carriers.every(isStuck))
    );
  };
  for (let size = Infinity; stuck.size < size; ) {
    size = stuck.size;
    for (const place of table.places.values()) {
      if (stuck.has(place.card) && !waits(place)) stuck.delete(place.card);
    }
  }
  return stuck;
}
