// Solver help: it draws on hidden cards, so it costs a game its ranking.
import type { Advice } from '../../solver/solver.ts';
import type { Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { type GameView, viewOf } from './game-view.ts';
import { type Change, commit, type GameRef, openGame } from './games.ts';
import { changeBy, type Question } from './moves.ts';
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

export interface Help {
  readonly game: GameView;
  readonly advice: Advice;
}

/** Asks the solver, and saves what its answer costs together with any change that follows from it. */
async function help(
  context: PlayerContext,
  ref: GameRef,
  follow: (game: Game, advice: Advice) => Change | undefined,
): Promise<Help> {
  const asked = openGame(context, ref);
  const advice = await adviceFor(context, asked);
  const helped = await context.write((writing) => {
    // Checked again, which drops advice about a position that the player has left.
    const game = openGame(context, ref);
    const cost = (advice.kind === 'move' || advice.kind === 'lost') && !game.advantage && hintedFrom(game);
    const change = follow(game, advice);
    return cost || change ? commit(writing, game, { ...cost, ...change }) : game;
  });
  return { game: viewOf(context, helped, asked.history.cursor), advice };
}

export const hint = (context: PlayerContext, ref: GameRef): Promise<Help> =>
  help(context, ref, () => undefined);

/** A hint that also rewinds a lost game to the last position that can be won. */
export const backToTheLoss = (context: PlayerContext, ref: GameRef): Promise<Help> =>
  help(context, ref, (game, advice) =>
    advice.kind === 'lost' ? changeBy(context, game, { kind: 'rewind', cursor: advice.rescue }) : undefined,
  );
