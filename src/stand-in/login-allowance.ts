import { type Clock, DAY } from '../support/clock.ts';

const DAILY_LOGINS = 1000;

export interface Logins {
  remaining: number;
  /** Counted from the first time that the bot asks. */
  resetAfterMs: number;
}

/** Gives the `session_start_limit` after so many identifies. */
export function loginAllowance(clock: Clock, first?: Logins): (identifies: number) => object {
  let allowed = first?.remaining ?? DAILY_LOGINS;
  let resetAt: number | undefined;
  return (identifies) => {
    const now = clock();
    resetAt ??= now + (first?.resetAfterMs ?? DAY);
    if (now >= resetAt) {
      resetAt = now + DAY;
      allowed = identifies + DAILY_LOGINS;
    }
    const remaining = Math.max(allowed - identifies, 0);
    return { total: DAILY_LOGINS, remaining, reset_after: resetAt - now, max_concurrency: 16 };
  };
}
