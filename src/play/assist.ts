// Solver help: the only part of play that draws on hidden cards.
import type { Advice, Review } from '../solver/solver.ts';
import type { Game } from '../store/records.ts';
import type { Visit } from './context.ts';
import { refuseIfSealed } from './deals.ts';
import { claim, claimOpen, commit, type GameRef } from './games.ts';
import { isRankable } from './ranking.ts';
import { Refusal } from './refusal.ts';

export type { Advice, Review };

/** What a first hint would cost the game, so that the player can be asked. */
export function hintCost({ store }: Visit, game: Game): 'ranking' | 'standing' | undefined {
  if (game.taint || game.verdict === 'unwinnable') return undefined;
  if (isRankable(game)) return 'ranking';
  return store.challenges.ofGame(game.id, game.place).length > 0 ? 'standing' : undefined;
}

export async function takeHint(visit: Visit, ref: GameRef): Promise<{ game: Game; advice: Advice }> {
  const { history } = claimOpen(visit, ref);
  const advice = await visit.limits.inTurn(visit.player, () => visit.solver.advise(history));

  return visit.store.transaction(() => {
    // Claimed again, which drops advice about a position that the player has left.
    const game = claimOpen(visit, ref);
    const helped = advice.kind === 'move' || advice.kind === 'lost';
    return { game: helped && !game.taint ? commit(visit, game, { taint: 'hint' }) : game, advice };
  });
}

export function claimForReview(visit: Visit, ref: GameRef): Game {
  const game = claim(visit, ref);
  if (game.status === 'open') throw new Refusal('game-still-open');
  refuseIfSealed(visit, game.deal);
  return game;
}

export async function reviewGame(visit: Visit, ref: GameRef): Promise<{ game: Game; review: Review }> {
  const game = claimForReview(visit, ref);
  return { game, review: await visit.limits.inTurn(visit.player, () => visit.solver.review(game.history)) };
}
