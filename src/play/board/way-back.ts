// Finds where the Go back button takes a lost game or shared board. That needs the solver, so it is worked
// out only when the button is tapped.
import type { Verdict } from '../../engine/grade.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type Lines, linesOf } from './lines.ts';
import { triesOf } from './tries.ts';

/**
 * Says how sure it is that the game can be won from where Go back lands. `if-winnable` is for a deal whose
 * verdict the player does not know.
 */
export type Outlook = 'sure' | 'likely' | 'if-winnable';

export interface Landing {
  readonly cursor: number;
  readonly outlook: Outlook;
}

/**
 * Gives the position to go back to, or nothing if the deal looks lost from its start. Pass the deal's
 * `verdict` only if the player knows it.
 */
export async function landingOf(
  { solver, limits, player }: PlayerContext,
  lines: Lines,
  verdict?: Verdict,
): Promise<Landing | undefined> {
  const { history } = lines;
  if (!triesOf(lines).lostBy) throw new Refusal('illegal-move');
  if (verdict === 'unwinnable' || history.cursor === 0) return undefined;
  const found = await limits.inTurn(player, () => solver.wayBack(history.opening, linesOf(lines)));
  if (verdict !== 'winnable') return found && { cursor: found.cursor, outlook: 'if-winnable' };
  const cursor = found?.cursor ?? 0;
  return { cursor, outlook: cursor === 0 || found?.isSure ? 'sure' : 'likely' };
}
