// Where to go back to from a lock. It rests on cards that the player has seen, so it is no hint.
import type { Card } from '../../engine/cards.ts';
import { type History, stepsOf } from '../../engine/history.ts';
import { formatPosition } from '../../engine/notation.ts';
import { isWon, mask, type Position } from '../../engine/position.ts';
import { advance, isShift, legalMoves } from '../../engine/rules.ts';
import { isLocked } from '../../solver/locks.ts';

/** Past this many positions, one that is not plainly locked is taken to be worth another try. */
const BUDGET = 100;

/**
 * The latest cursor from before the lock showed where play has somewhere else to go: to a card not yet seen, or
 * to the win. Just before the lock, every move often leads into it again.
 */
export function wayBackOf(history: History, steps = stepsOf(history)): number | undefined {
  const positions = [history.opening, ...steps.map(({ position }) => position)];
  const seen = new Set<Card>(steps.flatMap(({ flipped }) => flipped));
  const hasSeenReserve = steps.some(({ move }) => move === 'deal');
  const hopeless = new Set<string>();
  let looked = 0;

  function hasHope(position: Position): boolean {
    const [view, key] = [mask(position), formatPosition(position)];
    if (hopeless.has(key) || isLocked(view)) return false;
    if (isWon(view) || ++looked > BUDGET) return true;
    const found = legalMoves(view).some((move) => {
      if (move === 'deal' ? !hasSeenReserve : isShift(view, move)) return true;
      const step = advance(position, move);
      return step.flipped.some((card) => !seen.has(card)) || hasHope(step.position);
    });
    if (!found) hopeless.add(key);
    return found;
  }

  const cursor = positions.findLastIndex(hasHope);
  return cursor < 0 ? undefined : cursor;
}
