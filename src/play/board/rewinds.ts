// Decides which steps back count as a rewind, and so can cost a star.
import { type History, positionOf, stepsOf } from '../../engine/history.ts';
import { isPlainlyLost } from './tries.ts';

/**
 * Says whether the moves that were taken back had shown the player something: a card turned up, the reserve, or a
 * lock. The result of any other move could be worked out from the board, so taking it back gains nothing.
 */
export function takesBackNews(before: History, after: History): boolean {
  const takenBack = stepsOf(before).slice(after.cursor);
  if (takenBack.some(({ move, flipped }) => move === 'deal' || flipped.length > 0)) return true;
  return isPlainlyLost(positionOf(before)) && !isPlainlyLost(positionOf(after));
}
