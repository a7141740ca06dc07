// A daily streak is the number of days in a row on which a player won the daily in time, with no advantage.

import type { Streak } from '../../store/dailies.ts';
import {
  type CountingServices,
  type InWrite,
  isClockBehind,
  type Services,
  today,
  write,
} from '../core/context.ts';
import { isHinted, isLateDaily, isRankedWin } from '../core/counting.ts';
import { isDayClosed } from '../core/days.ts';

/**
 * Call this regularly while players can reach the bot. A day on which it is never called breaks no streak.
 */
export async function noteUptime(services: Services): Promise<void> {
  const day = today(services);
  // If a wrong clock has closed today already, nobody can play its daily in time. It then counts as a day
  // when the bot was down.
  if (!services.store.dailies.wasUp(day) && !isClockBehind(services) && !isDayClosed(services, day))
    await write(services, ({ store }) => store.dailies.markUp(day));
}

/**
 * Says whether a day can be missed without breaking a streak: the bot was down all day, or a change of time
 * zone cut the day short.
 */
export const isExcused = ({ store, calendar }: CountingServices, day: number): boolean =>
  calendar.isCutShort(day) || store.dailies.wasUp(day) === false;

/**
 * Gives the day that a streak must include to be alive on `day`. That is the day before, unless that one is
 * excused.
 */
export function dayToKeep(services: CountingServices, day: number): number {
  let earlier = day - 1;
  while (isExcused(services, earlier)) earlier--;
  return earlier;
}

/** Gives the length of the player's streak at the start of a day. */
export function streakBefore(services: CountingServices, player: string, day: number): number {
  for (let earlier = day - 1; ; earlier--) {
    const length = services.store.dailies.streak(player, earlier);
    if (length !== undefined || !isExcused(services, earlier)) return length ?? 0;
  }
}

/** Says whether the player can still keep their streak on a day that has passed, by finishing in its grace. */
export function isUndecided(services: Services, player: string, day: number): boolean {
  if (isDayClosed(services, day)) return false;
  const game = services.store.games.daily(player, day);
  return game?.status === 'open' && !isHinted(game);
}

/**
 * Gives the player's streak now. It is not broken by a daily that they can still win: today's, or yesterday's
 * in its grace.
 */
export function dailyStreak(services: Services, player: string): number {
  const day = today(services);
  const undecided = isUndecided(services, player, day - 1) ? day - 1 : day;
  return services.store.dailies.streak(player, day) ?? streakBefore(services, player, undecided);
}

/**
 * Counts a player's streaks again from a day on. Later days are included because yesterday's daily can end
 * after today's.
 */
export function recountStreaks(services: InWrite<CountingServices>, player: string, firstDay?: number): void {
  const { store, calendar } = services;
  const streaks: Streak[] = [];
  let last = { day: (firstDay ?? 0) - 1, length: firstDay ? streakBefore(services, player, firstDay) : 0 };
  for (const game of store.results.dailies(player, firstDay ?? 0)) {
    if (isLateDaily(calendar, game)) continue;
    const carried = last.day >= dayToKeep(services, game.day) ? last.length : 0;
    last = { day: game.day, length: isRankedWin(game) ? carried + 1 : 0 };
    streaks.push(last);
  }
  store.dailies.replaceStreaks(player, firstDay ?? 0, streaks);
}

/** Gives the longest streak among the days on which a player had a ranked win. */
export function longestStreak(services: CountingServices, daysWon: readonly number[]): number {
  let [length, longest, last] = [0, 0, -Infinity];
  for (const day of daysWon.toSorted((a, b) => a - b)) {
    length = last === day - 1 || last >= dayToKeep(services, day) ? length + 1 : 1;
    longest = Math.max(longest, length);
    last = day;
  }
  return longest;
}
