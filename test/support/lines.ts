import { openingOf } from '../../src/engine/deal.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { advance, isShift, legalMoves } from '../../src/engine/rules.ts';
import { cannotLose } from '../../src/solver/finish.ts';
import { solve } from '../../src/solver/search.ts';

export const winningLine = (deal) => solve(openingOf(deal)).moves;

/** Moves that lead from a deal's opening to a dead end. */
export function losingLine(deal, position = openingOf(deal)) {
  const view = mask(position);
  if (isWon(view) || cannotLose(position, 2000)) return undefined;
  const moves = legalMoves(view).filter((move) => !isShift(view, move));
  if (moves.length === 0) return [];
  for (const move of moves) {
    const rest = losingLine(deal, advance(position, move).position);
    if (rest) return [move, ...rest];
  }
  return undefined;
}
