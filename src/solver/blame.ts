import { type Board, columnOf, FLOOR, isAce, isFaceDown, under } from './board.ts';

/**
 * The joins that a proof of loss rests on, as a bit set of their cards. Once the reserve is dealt, a join
 * can do harm in one way only: by putting some card's parent above that card, in its own column.
 * Cards 32 apart share a bit, which can blame a join needlessly but never clear one wrongly.
 */
export type Blame = number;

export const blameOf = (card: number): Blame => 1 << (card & 31);

/** The blame for a card's link to the spot under it: none, unless that link is a join. */
export const blameForLink = (board: Board, card: number): Blame =>
  under(board, card) === card + 1 ? blameOf(card) : 0;

/** The joins that keep a card from its uncovered parent. */
export function blameForBlocks(board: Board): Blame {
  let blame = 0;
  board.tops.forEach((top, column) => {
    if (top >= FLOOR || isAce(top) || isFaceDown(board, top - 1) || columnOf(board, top - 1) !== column)
      return;
    for (let card = top; card !== top - 1; card = under(board, card)) blame |= blameForLink(board, card);
  });
  return blame;
}
