import type { History } from '../engine/history.ts';
import { waypointsOf } from './lines.ts';
import { rationed } from './search.ts';
import type { Advice } from './solver.ts';

/** For all the searches of one request. */
const REQUEST_BUDGET = 200_000;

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
  for (const { at, position } of waypointsOf(history).reverse()) {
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
