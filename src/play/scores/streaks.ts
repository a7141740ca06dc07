// Daily streaks: days in a row with a ranked win. A day that a change of time zone cut short breaks none.
import type { Streak } from '../../store/dailies.ts';
import type { Place } from '../../store/records.ts';
import { type CountingServices, type InWrite, type Services, today } from '../core/context.ts';
import { firstOpenDay, isLateDaily, isRankedWin } from '../core/counting.ts';

/** The streak that a player takes into a day. */
export function streakBefore(services: CountingServices, player: string, day: number): number {
  const length = services.store.dailies.streak(player, day - 1);
  return length ?? (services.calendar.isCutShort(day - 1) ? streakBefore(services, player, day - 1) : 0);
}

/** A day that is not yet decided breaks nothing. */
export function dailyStreak(services: Services, player: string): number {
  const { store, calendar, clock } = services;
  const [day, openDay] = [today(services), firstOpenDay(calendar, clock())];
  const undecided = store.games.daily(player, openDay)?.status === 'open' ? openDay : day;
  return store.dailies.streak(player, day) ?? streakBefore(services, player, undecided);
}

/** Counts a player's streaks from a day on, since yesterday's daily can end after today's. */
export function recountStreaks(services: InWrite<CountingServices>, player: string, firstDay?: number): void {
  const { store, calendar } = services;
  const streaks: Streak[] = [];
  let last = { day: (firstDay ?? 0) - 1, length: firstDay ? streakBefore(services, player, firstDay) : 0 };
  for (const game of store.results.dailies(player, firstDay ?? 0)) {
    if (isLateDaily(calendar, game)) continue;
    let previous = game.day - 1;
    while (previous > last.day && calendar.isCutShort(previous)) previous--;
    last = { day: game.day, length: isRankedWin(game) ? (previous === last.day ? last.length : 0) + 1 : 0 };
    streaks.push(last);
  }
  store.dailies.replaceStreaks(player, firstDay ?? 0, streaks);
}

/** The days in a row on which anyone in a server's standings had a ranked win. */
export function serverStreak(services: Services, place: Place): number {
  const now = today(services);
  let total = 0;
  for (let day = now; ; day--) {
    const run = services.store.dailies.daysWon(place, day);
    total += run;
    day -= run;
    if (day !== now && !services.calendar.isCutShort(day)) return total;
  }
}
