import type { History } from '../engine/history.ts';
import { mask, type Position } from '../engine/position.ts';
import { advance, isShift } from '../engine/rules.ts';
import { rationed } from './search.ts';
import type { Advice } from './solver.ts';

/** For all the searches of one request. */
const REQUEST_BUDGET = 200_000;

interface Waypoint {
  readonly at: number;
  readonly position: Position;
}

/**
 * The position at the cursor, then the earlier ones, latest first. A shift can be reversed and so changes
 * no verdict: leaving out the positions before shifts keeps some fifty, however long the game.
 */
function turnsBack({ opening, moves, cursor }: History): Waypoint[] {
  const turns: Waypoint[] = [];
  let position = opening;
  for (const [at, move] of moves.slice(0, cursor).entries()) {
    if (!isShift(mask(position), move)) turns.push({ at, position });
    position = advance(position, move).position;
  }
  return [...turns, { at: cursor, position }].reverse();
}

/**
 * Walks back to the last position that is proved winnable.
 *
 * Following this cannot go round in circles. A hint is a play that cannot be reversed, of which a game has
 * at most 53, or else the first of the fewest shifts that lead to a winning one, which leaves one fewer.
 */
export function advise(history: History, budget = REQUEST_BUDGET): Advice {
  const solve = rationed(budget);
  let lost = false;
  let later: 'unwinnable' | 'unknown' | undefined;
  for (const { at, position } of turnsBack(history)) {
    const solution = solve(position);
    if (solution.verdict !== 'winnable') {
      later = solution.verdict;
      lost ||= later === 'unwinnable';
      continue;
    }
    const [next] = solution.moves;
    if (!lost) return next && !later ? { kind: 'move', move: next } : { kind: 'unknown' };
    const move = later === 'unwinnable' ? history.moves[at] : undefined;
    return { kind: 'lost', rescue: at, ...(move && { move }) };
  }
  return { kind: later === 'unwinnable' ? 'hopeless' : 'unknown' };
}
