// Makes and keeps the analyses of ended games and shared boards.

import type { Analysis } from '../../solver/findings.ts';
import type { GradedDeal } from '../../store/records.ts';
import { linesOf } from '../board/lines.ts';
import type { Board } from '../board/mid-end.ts';
import { onceFor, type PlayerContext, type Services } from '../core/context.ts';
import { pack, unpack } from './packing.ts';

/** An ended game or shared board, with its deal's grade. */
export type Ended = Board & GradedDeal;

function storedAnalysis({ store }: Services, ended: Ended): Analysis | undefined {
  const packed = store.analyses.packed(ended.id);
  return packed && unpack(packed, linesOf(ended));
}

const analyse = (services: Services, ended: Ended, background: boolean): Promise<Analysis> =>
  onceFor(services, `analysis ${ended.id}`, background, async () => {
    const made = await services.solver.analyse(ended.history.opening, linesOf(ended), { background });
    // The deal's own verdict came from a longer search, so it is used where the analysis could not decide.
    const analysis = made.opening === 'unknown' ? { ...made, opening: ended.verdict } : made;
    const stored = pack(analysis);
    await services.store.write(({ analyses }) => analyses.save(ended.id, stored));
    return analysis;
  });

/**
 * Gives the stored analysis, or else makes it now. A player is waiting, so it does not run in the background.
 */
export const analysisOf = async (context: PlayerContext, ended: Ended): Promise<Analysis> =>
  storedAnalysis(context, ended) ??
  context.limits.inTurn(context.player, () => analyse(context, ended, false), 'slow');

/**
 * Gives the chore that analyses one waiting game, and says whether there was one. If an analysis fails, that
 * game is skipped until the bot next starts, so that it does not hold up the rest.
 */
export function analyser(services: Services): () => Promise<boolean> {
  const { store } = services;
  const failed: string[] = [];
  return async () => {
    const game = store.games.get(store.analyses.nextRequested(failed) ?? '');
    if (!game) return false;
    await analyse(services, game, true).catch((error: unknown) => {
      failed.push(game.id);
      throw error;
    });
    return true;
  };
}
