// Lines that end in a loss of some particular kind.
import { openingOf } from '../../src/engine/deal.ts';
import { mask } from '../../src/engine/position.ts';
import { advance, distinctMoves, isShift } from '../../src/engine/rules.ts';
import { isLocked, lockOf } from '../../src/solver/locks.ts';
import { move } from './positions.ts';

/** After these moves of deal 221 only the reserve can be dealt, and it locks the game. */
export const BEFORE_A_LOCKING_DEAL =
  'QC>2 8S>6 JD>6 3S>5 AH>2 4H>2 7C>3 KC>5 2H>5 QH>2 TD>5 9S>7 AD>7 7D>1 9H>4 7S>7 JC>5'.split(' ').map(move);

/** Plays the first move on each of the first deals, and gives those that come to a lock. A deep one is undefined. */
export function locksOn(deals) {
  return Array.from({ length: deals }, (_, index) => String(index + 1)).flatMap((deal) => {
    let position = openingOf(deal);
    const moves = [];
    while (!isLocked(mask(position))) {
      const next = distinctMoves(mask(position)).find((each) => !isShift(position, each));
      if (!next) return [];
      moves.push(next);
      position = advance(position, next).position;
    }
    return moves.length > 0 ? [{ deal, moves, position, lock: lockOf(mask(position)) }] : [];
  });
}
