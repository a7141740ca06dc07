// Solver help: with the review, the only part of play that draws on hidden cards.
import type { Advice } from '../../solver/solver.ts';
import type { Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { type GameView, viewOf } from './game-view.ts';
import { commit, type GameRef, openGame } from './games.ts';
import type { Question } from './moves.ts';
import { hintedFrom, hintStakes } from './stakes.ts';

/** The question to ask before a hint, if it would cost anything. */
export function askToHint(context: PlayerContext, ref: GameRef): Question | undefined {
  const game = openGame(context, ref);
  const stakes = hintStakes(context, game);
  return stakes && { game: viewOf(context, game), stakes };
}

async function adviceFor({ limits, solver, player }: PlayerContext, game: Game): Promise<Advice> {
  // The deal was judged with a larger budget than a hint has.
  if (game.verdict === 'unwinnable') return { kind: 'hopeless' };
  return limits.inTurn(player, () => solver.advise(game.history));
}

export async function hint(
  context: PlayerContext,
  ref: GameRef,
): Promise<{ game: GameView; advice: Advice }> {
  const advice = await adviceFor(context, openGame(context, ref));
  const hinted = await context.write((writing) => {
    // Checked again, which drops advice about a position that the player has left.
    const game = openGame(context, ref);
    const helped = advice.kind === 'move' || advice.kind === 'lost';
    return helped && !game.advantage ? commit(writing, game, hintedFrom(game)) : game;
  });
  return { game: viewOf(context, hinted), advice };
}
