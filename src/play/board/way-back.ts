// Go back, on a board of any kind. It is worked out when it is tapped, and by the solver's thread.
import type { Verdict } from '../../engine/grade.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type Lines, linesOf } from './lines.ts';
import { triesOf } from './tries.ts';

/** This is all that can be promised of a landing. `if-winnable` is for a deal whose verdict is not known. */
export type Outlook = 'sure' | 'likely' | 'if-winnable';

export interface Landing {
  readonly cursor: number;
  readonly outlook: Outlook;
}

/** `verdict` is the deal's, if the player knows it. There is no landing if the deal looks lost from its start. */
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
