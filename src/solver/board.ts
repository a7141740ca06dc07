import { type Card, DECK, SUITS } from '../engine/cards.ts';
import { COLUMNS, type Position } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';

/**
 * A position as the search wants it: a move relinks one card, whatever that card carries.
 * A card is its index in DECK, so its parent is the next number. A spot is a card or a column's floor.
 */
export interface Board {
  /** The spot that each card lies on, or RESERVE. A lifted run keeps its links, with its King on LIFTED. */
  readonly under: readonly number[];
  /** Each column's uncovered spot. */
  readonly tops: readonly number[];
  /** For each suit, a bit for each rank that lies on its face-up parent. */
  readonly joins: readonly number[];
  /** For each suit, a bit for each rank that lies face down. */
  readonly faceDown: readonly number[];
  /** The cards that are, or were, in the reserve. */
  readonly reserve: readonly number[];
  readonly dealt: boolean;
}

/** The first column's floor; the others follow. */
export const FLOOR = DECK.length;
export const RESERVE = FLOOR + COLUMNS;
export const LIFTED = RESERVE + 1;
export const KINGS: readonly number[] = [12, 25, 38, 51];
/** A suit's joins when Ace to Queen all lie on their parents. */
export const WHOLE_RUN = 0xfff;

export const suitOf = (card: number): number => (card / 13) | 0;
export const rankBit = (card: number): number => 1 << (card % 13);
export const isAce = (card: number): boolean => card % 13 === 0;
export const isKing = (card: number): boolean => card % 13 === 12;
export const isFloor = (spot: number): boolean => spot >= FLOOR && spot < RESERVE;

export const under = (board: Board, card: number): number => board.under[card] ?? LIFTED;
export const topOf = (board: Board, column: number): number => board.tops[column] ?? LIFTED;
export const joinsOf = (board: Board, suit: number): number => board.joins[suit] ?? 0;
export const isFaceDown = (board: Board, card: number): boolean =>
  ((board.faceDown[suitOf(card)] ?? 0) & rankBit(card)) !== 0;
export const isWon = (board: Board): boolean => KINGS.every((king) => under(board, king) === LIFTED);

/** A move in one number: a card and the column it goes to, or DEAL. */
export type Play = number;
export const DEAL: Play = -1;
export const playOf = (card: number, to: number): Play => (card << 3) | to;
export const cardOf = (play: Play): number => play >> 3;
const targetOf = (play: Play): number => play & 7;
export const moveOf = (play: Play): Move =>
  play === DEAL ? 'deal' : { card: DECK[cardOf(play)] as Card, to: targetOf(play) };

/** The index of a card's column; COLUMNS or more if it is in none. */
export function columnOf(board: Board, card: number): number {
  let spot = card;
  while (spot < FLOOR) spot = under(board, spot);
  return spot - FLOOR;
}

/** A board under construction. */
interface Draft extends Board {
  readonly under: number[];
  readonly tops: number[];
  readonly joins: number[];
  readonly faceDown: number[];
}

function toggle(suits: number[], card: number): void {
  suits[suitOf(card)] = (suits[suitOf(card)] ?? 0) ^ rankBit(card);
}

/** Lays a card on a column, of which `top`, the end of its load, becomes the uncovered card. */
function lay(board: Draft, card: number, column: number, top = card): void {
  const spot = topOf(board, column);
  board.under[card] = spot;
  board.tops[column] = top;
  if (spot === card + 1 && !isKing(card) && !isFaceDown(board, spot)) toggle(board.joins, card);
}

/** Lifts finished runs and turns up the uncovered card. */
function settle(board: Draft, column: number): void {
  let top = topOf(board, column);
  while (top < FLOOR && isAce(top) && joinsOf(board, suitOf(top)) === WHOLE_RUN) {
    const king = top + 12;
    top = under(board, king);
    board.under[king] = LIFTED;
  }
  board.tops[column] = top;
  if (top < FLOOR && isFaceDown(board, top)) toggle(board.faceDown, top);
}

const copyOf = (board: Board, dealt: boolean, reserve = board.reserve): Draft => ({
  under: board.under.slice(),
  tops: board.tops.slice(),
  joins: board.joins.slice(),
  faceDown: board.faceDown.slice(),
  reserve,
  dealt,
});

/** The board after a legal play. */
export function after(board: Board, play: Play): Board {
  const next = copyOf(board, board.dealt || play === DEAL);
  if (play === DEAL) {
    for (const [column, card] of board.reserve.entries()) {
      lay(next, card, column);
      settle(next, column);
    }
    return next;
  }
  const card = cardOf(play);
  const from = columnOf(board, card);
  lay(next, card, targetOf(play), topOf(board, from));
  next.tops[from] = under(board, card);
  settle(next, targetOf(play));
  settle(next, from);
  return next;
}

const INDEXES = new Map(DECK.map((card, index) => [card, index]));
const indexOf = (card: Card): number => INDEXES.get(card) ?? LIFTED;

const CLEARED: Board = {
  under: DECK.map((_, card) => (isKing(card) ? LIFTED : card + 1)),
  tops: Array.from({ length: COLUMNS }, (_, column) => FLOOR + column),
  joins: SUITS.map(() => 0),
  faceDown: SUITS.map(() => 0),
  reserve: [],
  dealt: true,
};

export function boardOf({ columns, reserve }: Position): Board {
  const board = copyOf(CLEARED, reserve.length === 0, reserve.map(indexOf));
  for (const card of board.reserve) board.under[card] = RESERVE;
  columns.forEach(({ down, up }, column) => {
    for (const card of down) {
      lay(board, indexOf(card), column);
      toggle(board.faceDown, indexOf(card));
    }
    for (const card of up) lay(board, indexOf(card), column);
  });
  return board;
}
