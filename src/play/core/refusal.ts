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

/**
 * Thrown to turn a request down, with nothing changed. The player gets a private note that explains the
 * `reason`.
 */
export class Refusal extends Error {
  readonly reason: RefusalCode;
  /** The same request would be granted from this time on, if that is known. */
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

/**
 * Gives the refusal that explains an error to the player. It gives nothing for an unexpected error, which is
 * a bug.
 */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof SolverBusyError) return new Refusal('solver-busy');
  if (isDamaged(error)) return new Refusal('damaged');
  return isUnavailable(error) ? new Refusal('not-saved') : undefined;
}
