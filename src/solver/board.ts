import { type Card, RANKS, SUITS } from '../engine/cards.ts';
import { COLUMNS, type Position, RESERVE_SIZE } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';

/**
 * A position as the search wants it: a move relinks one card, whatever that card carries.
 * A card is a number, four times its rank plus its suit. A spot is a card or a column's floor.
 */
export interface Board {
  /** The spot that each card lies on. A lifted run keeps its links, with its King on LIFTED. */
  readonly under: readonly number[];
  /** Each column's uncovered spot. After the seven come three side columns, which hold the reserve. */
  readonly tops: readonly number[];
  /** For each suit, a bit for each rank that lies on its face-up parent. */
  readonly joins: readonly number[];
  /** For each suit, a bit for each rank that lies face down. */
  readonly faceDown: readonly number[];
  /** The cards that are, or were, in the reserve. */
  readonly reserve: readonly number[];
  /** Once it is true the side columns are in play, though a real deal leaves them empty. */
  readonly dealt: boolean;
}

const CARDS = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));
const NUMBERS = new Map(CARDS.map((card, number) => [card, number]));
const numberOf = (card: Card): number => NUMBERS.get(card) as number;

/** The first column's floor; the others follow. */
export const FLOOR = CARDS.length;
export const LIFTED = FLOOR + COLUMNS + RESERVE_SIZE;
export const KINGS: readonly number[] = [48, 49, 50, 51];
/** A suit's joins when Ace to Queen all lie on their parents. */
export const WHOLE_RUN = 0xfff;

export const suitOf = (card: number): number => card & 3;
export const rankBit = (card: number): number => 1 << (card >> 2);
export const parentOf = (card: number): number => card + 4;
export const childOf = (card: number): number => card - 4;
export const isAce = (spot: number): boolean => spot < 4;
export const isKing = (card: number): boolean => card >= 48;
/** The floor of one of the seven columns: no King may go to a side column. */
export const isFloor = (spot: number): boolean => spot >= FLOOR && spot < FLOOR + COLUMNS;

export const under = (board: Board, card: number): number => board.under[card] ?? LIFTED;
export const topOf = (board: Board, column: number): number => board.tops[column] ?? LIFTED;
export const joinsOf = (board: Board, suit: number): number => board.joins[suit] ?? 0;
export const isJoined = (board: Board, card: number): boolean =>
  (joinsOf(board, suitOf(card)) & rankBit(card)) !== 0;
export const isFaceDown = (board: Board, spot: number): boolean =>
  ((board.faceDown[suitOf(spot)] ?? 0) & rankBit(spot)) !== 0;
export const isWon = (board: Board): boolean => KINGS.every((king) => under(board, king) === LIFTED);

export function columnOf(board: Board, card: number): number {
  let spot = card;
  while (spot < FLOOR) spot = under(board, spot);
  return spot - FLOOR;
}

/** A move in one number: a card and the column it goes to, or DEAL. */
export type Play = number;
export const DEAL: Play = -1;
export const playOf = (card: number, to: number): Play => (card << 4) | to;
export const cardOf = (play: Play): number => play >> 4;
export const targetOf = (play: Play): number => play & 15;
export const moveOf = (play: Play): Move =>
  play === DEAL ? 'deal' : { card: CARDS[cardOf(play)] as Card, to: targetOf(play) };

/** A board under construction. */
interface Draft extends Board {
  readonly under: number[];
  readonly tops: number[];
  readonly joins: number[];
  readonly faceDown: number[];
}

const copyOf = (board: Board, dealt: boolean, reserve = board.reserve): Draft => ({
  under: board.under.slice(),
  tops: board.tops.slice(),
  joins: board.joins.slice(),
  faceDown: board.faceDown.slice(),
  reserve,
  dealt,
});

function toggle(suits: number[], card: number): void {
  suits[suitOf(card)] = (suits[suitOf(card)] ?? 0) ^ rankBit(card);
}

/** Lays a card on a column. `top` is the last card of its load. */
function lay(board: Draft, card: number, column: number, top = card): void {
  const spot = topOf(board, column);
  board.under[card] = spot;
  board.tops[column] = top;
  if (!isKing(card) && spot === parentOf(card) && !isFaceDown(board, spot)) toggle(board.joins, card);
}

/** Lifts finished runs and turns up the uncovered card. */
function settle(board: Draft, column: number): void {
  let top = topOf(board, column);
  while (isAce(top) && joinsOf(board, suitOf(top)) === WHOLE_RUN) {
    const king = KINGS[suitOf(top)] as number;
    top = under(board, king);
    board.under[king] = LIFTED;
  }
  board.tops[column] = top;
  if (isFaceDown(board, top)) toggle(board.faceDown, top);
}

function transfer(board: Draft, card: number, to: number): void {
  const from = columnOf(board, card);
  const top = topOf(board, from);
  board.tops[from] = under(board, card);
  lay(board, card, to, top);
  settle(board, to);
  settle(board, from);
}

/** The board after a legal play. */
export function after(board: Board, play: Play): Board {
  const next = copyOf(board, board.dealt || play === DEAL);
  if (play === DEAL) for (const [column, card] of board.reserve.entries()) transfer(next, card, column);
  else transfer(next, cardOf(play), targetOf(play));
  return next;
}

const CLEARED: Board = {
  under: CARDS.map((_, card) => (isKing(card) ? LIFTED : parentOf(card))),
  tops: Array.from({ length: COLUMNS + RESERVE_SIZE }, (_, column) => FLOOR + column),
  joins: SUITS.map(() => 0),
  faceDown: SUITS.map(() => 0),
  reserve: [],
  dealt: true,
};

export function boardOf({ columns, reserve }: Position): Board {
  const board = copyOf(CLEARED, reserve.length === 0, reserve.map(numberOf));
  columns.forEach(({ down, up }, column) => {
    for (const card of down) toggle(board.faceDown, numberOf(card));
    for (const card of [...down, ...up]) lay(board, numberOf(card), column);
  });
  for (const [index, card] of board.reserve.entries()) lay(board, card, COLUMNS + index);
  return board;
}
