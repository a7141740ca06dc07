import { SolverBusyError } from '../../solver/solver.ts';
import { isDamaged, isUnavailable } from '../../store/database.ts';

export type RefusalCode =
  | 'not-your-game'
  | 'not-your-review'
  | 'not-your-share'
  | 'no-such-game'
  | 'illegal-move'
  | 'game-still-open'
  | 'nobody-finished'
  | 'daily-sealed'
  | 'tournament-sealed'
  | 'dealt-still-open'
  | 'deal-still-open'
  | 'shuffle-still-open'
  | 'no-such-challenge'
  | 'not-your-challenge'
  | 'challenge-self'
  | 'challenge-bot'
  | 'challenge-closed'
  | 'no-rematch'
  | 'not-in-charge'
  | 'too-far-back'
  | 'give-way'
  | 'barred'
  | 'own-game'
  | 'being-played'
  | 'no-way-back'
  | 'leaderboard-in-dm'
  | 'others-stats-in-dm'
  | 'no-earlier-season'
  | 'not-admin'
  | 'not-role-manager'
  | 'same-role'
  | 'season-changed'
  | 'no-such-win'
  | 'erased'
  | 'too-fast'
  | 'solver-busy'
  | 'not-saved'
  | 'damaged';

/** The request is turned down, and nothing has changed. */
export class Refusal extends Error {
  readonly reason: RefusalCode;
  /** When the same request would be granted, if that is known. */
  readonly until?: number;

  constructor(reason: RefusalCode, until?: number) {
    super(reason);
    this.reason = reason;
    this.until = until;
  }
}

export function refuse(refusal?: Refusal): void {
  if (refusal) throw refusal;
}

/** Why a request failed, unless it was by a fault in the bot. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof SolverBusyError) return new Refusal('solver-busy');
  if (isDamaged(error)) return new Refusal('damaged');
  return isUnavailable(error) ? new Refusal('not-saved') : undefined;
}
