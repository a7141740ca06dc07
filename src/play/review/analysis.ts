import { ANALYSIS_VERSION, type Analysis } from '../../solver/findings.ts';
import type { Game } from '../../store/records.ts';
import { linesOf } from '../board/lines.ts';
import { once, type PlayerContext, type Services } from '../core/context.ts';

function storedAnalysis({ store }: Services, game: Game): Analysis | undefined {
  const json = store.analyses.get(game.id, ANALYSIS_VERSION);
  return json === undefined ? undefined : JSON.parse(json);
}

/** Makes an ended game's analysis, and stores it. */
export const analyse = (services: Services, game: Game, background: boolean): Promise<Analysis> =>
  once(services, `analysis ${game.id}`, async () => {
    const { store, solver } = services;
    const made = await solver.analyse(game.history.opening, linesOf(game), { background });
    // The deal was judged with a larger budget than one position of a review has.
    const analysis = made.opening === 'unknown' ? { ...made, opening: game.verdict } : made;
    await store.write((store) =>
      store.analyses.save(game.id, ANALYSIS_VERSION, analysis.skill, JSON.stringify(analysis)),
    );
    return analysis;
  });

/** For a player who is waiting. */
export const analysisOf = async (context: PlayerContext, game: Game): Promise<Analysis> =>
  storedAnalysis(context, game) ??
  context.limits.inTurn(context.player, () => analyse(context, game, false), 'slow');
