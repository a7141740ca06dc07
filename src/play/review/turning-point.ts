import { setImmediate } from 'node:timers/promises';
import { formatPosition } from '../../engine/notation.ts';
import { isLosing, type Moment } from '../../solver/findings.ts';
import { advanceAll } from '../../solver/lines.ts';
import { linesOf } from '../board/lines.ts';
import type { Services } from '../core/context.ts';
import { storedAnalysis } from './analysis.ts';
import type { Dilemma } from './quiz.ts';

export interface TurningPoint {
  readonly dilemma: Dilemma;
  readonly moveNumber: number;
  /** The ids of the games that were lost there. */
  readonly lostThere: string[];
}

/** How far below the best odds the worst move that really loses is. */
function worstTrapAt({ options }: Pick<Moment, 'options'>): number {
  const best = options[0]?.chance ?? 0;
  const traps = options.filter(({ move, loses, example }) => move !== 'deal' && loses && example);
  return Math.max(0, ...traps.map(({ chance = best }) => best - chance));
}

/**
 * The position where most of these games on one deal were lost, or else the worst trap that any of them met.
 * Only first tries count, since later odds rest on cards that the picture does not show.
 */
export async function turningPoint(
  services: Services,
  gameIds: readonly string[],
): Promise<TurningPoint | undefined> {
  const points = new Map<string, TurningPoint>();
  for (const id of gameIds) {
    // A daily can have thousands of games, and clicks must not wait for them all.
    await setImmediate();
    const game = services.store.games.get(id);
    const moments = (game && storedAnalysis(services, game)?.moments) ?? [];
    for (const moment of moments) {
      const { line, cursor, options } = moment;
      if (!game || line > 0 || worstTrapAt(moment) === 0) continue;
      const position = advanceAll(game.history.opening, linesOf(game)[0]?.slice(0, cursor) ?? []);
      const key = formatPosition(position);
      const lostThere = points.get(key)?.lostThere ?? [];
      if (isLosing(moment)) lostThere.push(id);
      points.set(key, { dilemma: { position, options }, moveNumber: cursor + 1, lostThere });
    }
  }
  return [...points.values()].sort(
    (a, b) => b.lostThere.length - a.lostThere.length || worstTrapAt(b.dilemma) - worstTrapAt(a.dilemma),
  )[0];
}
