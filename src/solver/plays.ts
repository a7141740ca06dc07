import { COLUMNS, RESERVE_SIZE } from '../engine/position.ts';
import {
  after,
  type Board,
  cardOf,
  childOf,
  columnOf,
  DEAL,
  FLOOR,
  isAce,
  isFaceDown,
  isFloor,
  isKing,
  KINGS,
  type Play,
  playOf,
  targetOf,
  topOf,
  under,
} from './board.ts';

/**
 * The legal card plays but for shifts of base Kings, so none of them can ever be reversed.
 * Joins come before Kings, who use up a column; a join that turns up a card comes first.
 */
export function cardPlays(board: Board): Play[] {
  const plays: Play[] = [];
  const inPlay = board.dealt ? board.tops.length : COLUMNS;
  for (let to = 0; to < inPlay; to++) {
    const top = topOf(board, to);
    if (top >= FLOOR || isAce(top) || isFaceDown(board, childOf(top))) continue;
    const from = columnOf(board, childOf(top));
    if (from === to || from >= inPlay) continue;
    if (isFaceDown(board, under(board, childOf(top)))) plays.unshift(playOf(childOf(top), to));
    else plays.push(playOf(childOf(top), to));
  }
  for (let to = 0; to < COLUMNS; to++) {
    if (topOf(board, to) < FLOOR) continue;
    for (const king of KINGS) {
      if (under(board, king) < FLOOR && !isFaceDown(board, king)) plays.push(playOf(king, to));
    }
  }
  return plays;
}

export interface Arrangement {
  readonly board: Board;
  readonly shifts: readonly Play[];
}

/** Which Kings stand where the reserve lands. The other columns are all alike. */
const seatingOf = (board: Board, kings: readonly number[]): number =>
  kings.reduce((seats, king) => seats * 4 + Math.min(under(board, king) - FLOOR, RESERVE_SIZE), 0);

/** Each seating that the base Kings can shift into, by fewest shifts, starting with the present one. */
export function* arrangements(start: Board): Generator<Arrangement> {
  const kings = KINGS.filter((king) => isFloor(under(start, king)) && !isFaceDown(start, king));
  const found = new Map<number, Arrangement>([[seatingOf(start, kings), { board: start, shifts: [] }]]);
  for (const arrangement of found.values()) {
    yield arrangement;
    const { board, shifts } = arrangement;
    for (const floor of board.tops.filter(isFloor)) {
      for (const king of kings) {
        const shift = playOf(king, floor - FLOOR);
        const next = after(board, shift);
        const seating = seatingOf(next, kings);
        if (!found.has(seating)) found.set(seating, { board: next, shifts: [...shifts, shift] });
      }
    }
  }
}

/** One play that cannot be reversed, after any shifts that prepare it. */
export type Plan = readonly Play[];

/** A King has one play however many columns are empty: they are alike, or he can still shift among them. */
export function distinctPlays(board: Board): Play[] {
  const firstEmpty = board.tops.findIndex(isFloor);
  return cardPlays(board).filter((play) => !isKing(cardOf(play)) || targetOf(play) === firstEmpty);
}

export const directPlans = (board: Board): Plan[] =>
  [...distinctPlays(board), ...(board.dealt ? [] : [DEAL])].map((play) => [play]);

/** Shifts matter only before what ends the shifting: the deal, or a King taking the last empty column. */
export function shiftingPlans(start: Board): Plan[] {
  if (start.dealt) return [];
  const lastColumn = start.tops.filter(isFloor).length === 1;
  return [...arrangements(start)].slice(1).flatMap(({ board, shifts }) => {
    const kings = lastColumn ? cardPlays(board).filter((play) => isKing(cardOf(play))) : [];
    return [...kings, DEAL].map((play) => [...shifts, play]);
  });
}
