// Some rate limits last minutes or hours. Discord puts one on an IP address when the programs there send too
// much.
import type { RateLimitData } from 'discord.js';
import { MINUTE, SECOND } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';

const LONG_MS = 5 * SECOND;

export const isLong = ({ retryAfter }: RateLimitData): boolean => retryAfter > LONG_MS;

export const limitAdvice = ({ retryAfter }: RateLimitData): string =>
  `Discord is rate limiting this bot or its address for another ${Math.ceil(retryAfter / MINUTE)} min. ` +
  'Restarting does not help. On shared hosting other bots can cause this: if it recurs, move to an address of your own.';

/** Makes a `rejectOnRateLimit` hook that lets the library wait out every limit, and logs the long ones. */
export function reportLongLimits(log: Logger): (limit: RateLimitData) => false {
  let reportedUntil = -Infinity;
  return (limit) => {
    // The library asks twice about each limit.
    if (isLong(limit) && performance.now() > reportedUntil) {
      reportedUntil = performance.now() + limit.retryAfter - SECOND;
      log.warn({ route: limit.route, seconds: Math.ceil(limit.retryAfter / SECOND) }, limitAdvice(limit));
    }
    return false;
  };
}
