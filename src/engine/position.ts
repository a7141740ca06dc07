import { type Card, DECK, isKing, parentOf, SUITS, type Suit, suitOf } from './cards.ts';

export const COLUMNS = 7;
export const RESERVE_SIZE = 3;

/** Both lists run from the column's base towards its uncovered card. */
export interface Column {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

/** The whole truth, hidden cards included. A suit that is nowhere in it has been lifted. */
export interface Position {
  readonly columns: readonly Column[];
  readonly reserve: readonly Card[];
}

export interface ViewColumn {
  /** How many cards lie face down. */
  readonly down: number;
  readonly up: readonly Card[];
}

/** What the player may know. Everything that is shown is made from this. */
export interface View {
  readonly columns: readonly ViewColumn[];
  /** How many cards wait in the reserve. */
  readonly reserve: number;
  readonly lifted: readonly Suit[];
}

const KINGS = DECK.filter(isKing);

export function liftedSuits({ columns, reserve }: Position): Suit[] {
  // A suit is whole or lifted, so its King answers for it.
  const holds = (king: Card): boolean =>
    columns.some(({ down, up }) => up.includes(king) || down.includes(king)) || reserve.includes(king);
  return KINGS.filter((king) => !holds(king)).map(suitOf);
}

export const mask = (position: Position): View => ({
  columns: position.columns.map(({ down, up }) => ({ down: down.length, up })),
  reserve: position.reserve.length,
  lifted: liftedSuits(position),
});

export const isWon = (view: View): boolean => view.lifted.length === SUITS.length;

/** The index of the column where a card lies face up, or -1. */
export const columnOf = ({ columns }: View | Position, card: Card): number =>
  columns.findIndex(({ up }) => up.includes(card));

/** A face-up card and everything on top of it. */
export function stackOf(view: View, card: Card): readonly Card[] {
  const up = view.columns[columnOf(view, card)]?.up ?? [];
  return up.slice(up.indexOf(card));
}

const JOINS_IN_A_RUN = 12;
export const JOINS_TO_WIN = JOINS_IN_A_RUN * SUITS.length;

/** Cards that lie on their parent, lifted ones included: the measure of progress. */
export function joinedCount(view: View): number {
  let joined = view.lifted.length * JOINS_IN_A_RUN;
  for (const { up } of view.columns) {
    joined += up.filter((card, index) => index > 0 && parentOf(card) === up[index - 1]).length;
  }
  return joined;
}
