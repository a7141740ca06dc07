import type { Place } from '../../store/records.ts';
import { type Services, today } from '../core/context.ts';
import { closeOf } from '../core/counting.ts';
import { isDayClosed } from '../core/days.ts';
import { Standings } from '../scores/standings.ts';
import { isExcused } from '../scores/streaks.ts';

export const dailyStandings = (services: Services, place: Place, day: number): Standings =>
  new Standings(services, {
    place,
    daily: day,
    challenge: '',
    closesAt: closeOf(services.calendar, day),
    closed: isDayClosed(services, day),
  });

/**
 * Gives the server's streak: the days in a row on which someone in its standings won the daily with no
 * advantage.
 */
export function serverStreak(services: Services, place: Place): number {
  const now = today(services);
  // Today does not break the streak yet. Nor does yesterday, while someone is still playing it in the grace.
  const isUndecided = (day: number): boolean =>
    day === now || (day === now - 1 && dailyStandings(services, place, day).playing(1).length > 0);
  let total = 0;
  for (let day = now; ; day--) {
    const run = services.store.dailies.daysWon(place, day);
    total += run;
    day -= run;
    if (!isUndecided(day) && !isExcused(services, day)) return total;
  }
}
