import { SolverBusyError } from '../solver/solver.ts';
import { isUnavailable } from '../store/database.ts';
import type { Game } from '../store/records.ts';

export type Reason =
  | 'not-your-game'
  | 'no-such-game'
  | 'illegal-move'
  | 'game-still-open'
  | 'daily-sealed'
  | 'no-such-challenge'
  | 'not-your-challenge'
  | 'challenge-self'
  | 'challenge-bot'
  | 'no-rematch'
  | 'leaderboard-in-dm'
  | 'others-stats-in-dm'
  | 'not-admin'
  | 'season-changed'
  | 'too-fast'
  | 'solver-busy'
  | 'not-saved';

/** The request is turned down, and nothing has changed. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason);
    this.reason = reason;
  }
}

/** The click was made on a board that the game has moved on from. */
export class StaleClick extends Error {
  readonly game: Game;

  constructor(game: Game) {
    super('stale click');
    this.game = game;
  }
}

/** Why a request failed, unless it was by a fault in the bot. */
export function reasonFor(error: unknown): Reason | undefined {
  if (error instanceof Refusal) return error.reason;
  if (error instanceof SolverBusyError) return 'solver-busy';
  return isUnavailable(error) ? 'not-saved' : undefined;
}
