// A hint comes from the solver, which sees the hidden cards. That is why it costs a game its ranking.

import type { Advice } from '../../solver/solver.ts';
import type { Game } from '../../store/records.ts';
import type { BoardRef } from '../board/mid-end.ts';
import type { PlayerContext } from '../core/context.ts';
import { type GameView, viewOf } from './game-view.ts';
import { GAME, type Question } from './moves.ts';
import { hintedFrom, hintStakes } from './stakes.ts';

/** Gives the question to ask before a hint, or nothing if the hint would cost nothing. */
export function askToHint(context: PlayerContext, ref: BoardRef): Question | undefined {
  const game = GAME.open(context, ref);
  const stakes = hintStakes(context, game);
  return stakes && { game: viewOf(context, game), stakes };
}

async function adviceFor({ limits, solver, player }: PlayerContext, game: Game): Promise<Advice> {
  // The deal's verdict came from a longer search than a hint gets, so it is trusted.
  if (game.verdict === 'unwinnable') return { kind: 'hopeless' };
  return limits.inTurn(player, () => solver.advise(game.history));
}

export interface Help {
  readonly game: GameView;
  readonly advice: Advice;
}

export async function hint(context: PlayerContext, ref: BoardRef): Promise<Help> {
  const advice = await adviceFor(context, GAME.open(context, ref));
  const isHelp = advice.kind === 'move' || advice.kind === 'lost';
  // `change` checks the revision again, so advice is dropped if the player has moved while the solver worked.
  const game = await GAME.change(context, ref, (game) =>
    isHelp && !game.advantage ? hintedFrom(game) : undefined,
  );
  return { game, advice };
}
