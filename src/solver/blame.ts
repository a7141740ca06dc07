import { type Board, childOf, columnOf, FLOOR, isAce, isFaceDown, isJoined, under } from './board.ts';

/**
 * The joins that a proof of loss rests on. Once the reserve is dealt, a join can do harm in one way only:
 * by linking some card's parent to a place above that card, in its own column.
 *
 * It is a set of 48 bits, one for each card below a King, and so has to be worked on in halves.
 */
export type Blame = number;

const HALF = 2 ** 24;

export const union = (a: Blame, b: Blame): Blame => ((a / HALF) | (b / HALF)) * HALF + ((a | b) & (HALF - 1));

const BITS = Float64Array.from({ length: 48 }, (_, card) => 2 ** card);

export const withJoin = (blame: Blame, card: number): Blame => union(blame, BITS[card] ?? 0);

export const blames = (blame: Blame, card: number): boolean => withJoin(blame, card) === blame;

/** The joins that keep cards from their uncovered parents. */
export function blameForBlocks(board: Board): Blame {
  let blame = 0;
  board.tops.forEach((top, column) => {
    if (top >= FLOOR || isAce(top)) return;
    const child = childOf(top);
    if (isFaceDown(board, child) || columnOf(board, child) !== column) return;
    for (let card = top; card !== child; card = under(board, card)) {
      if (isJoined(board, card)) blame = withJoin(blame, card);
    }
  });
  return blame;
}
