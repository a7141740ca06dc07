import { formatPosition } from '../../src/engine/notation.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { advance, legalMoves } from '../../src/engine/rules.ts';
import { findDeal } from '../../src/solver/grading.ts';
import { dice, wanderings } from './reference.ts';

/**
 * Whether every order of play wins, by trying every legal move with the engine alone.
 * Undefined if there are more than `limit` positions.
 */
export function alwaysWins(start, limit) {
  const keyOf = (position) => formatPosition(position).split('/').sort().join();
  const seen = new Set([keyOf(start)]);
  const open = [start];
  while (open.length > 0) {
    if (seen.size > limit) return undefined;
    const position = open.pop();
    const moves = legalMoves(mask(position));
    if (moves.length === 0 && !isWon(mask(position))) return false;
    for (const move of moves) {
      const next = advance(position, move).position;
      if (seen.size < seen.add(keyOf(next)).size) open.push(next);
    }
  }
  return true;
}

/** Each turn of a randomly won game, for so many deals of each difficulty. */
export function* wonGames(deals) {
  const roll = dice(19);
  for (const difficulty of ['easy', 'medium', 'hard']) {
    for (let seed = 0; seed < deals; seed++) yield [...wanderings(findDeal(difficulty, seed), roll)];
  }
}
