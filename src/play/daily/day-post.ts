import type { Place, Score } from '../../store/records.ts';
import { type Services, today } from '../core/context.ts';
import { isRankedWin } from '../core/counting.ts';
import { firstDayOf } from '../core/periods.ts';
import { podiumOf } from '../scores/leaderboard.ts';
import { dailyStandings, type Ranked, type StandingsPage, standingsPage } from '../scores/standings.ts';
import { serverStreak } from '../scores/streaks.ts';

/** All that the day's post may say. Nothing in it comes from the deal. */
export interface DayPost {
  readonly day: number;
  readonly endsAt: number;
  readonly today: StandingsPage;
  readonly yesterday: StandingsPage;
  readonly streak: number;
  /** Someone has extended it on this day. */
  readonly isStreakKept: boolean;
  /** In the week's first post, which is Monday's unless the bot was down: the week just ended, by points. */
  readonly weekPodium: readonly Ranked<Score>[];
  readonly ping?: string;
  readonly champion?: string;
}

function opensThisWeek(services: Services, place: Place, day: number): boolean {
  const monday = firstDayOf('week', today(services));
  const wasPosted = (earlier: number): boolean =>
    services.store.outbox.has({ kind: 'day', place, subject: String(earlier) });
  return day >= monday && !Array.from({ length: day - monday }, (_, index) => monday + index).some(wasPosted);
}

export function dayPostOf(services: Services, place: Place, day: number): DayPost {
  const { store, calendar } = services;
  const home = store.setUps.get(place);
  const standings = dailyStandings(services, place, day);
  return {
    day,
    endsAt: calendar.endOf(day),
    today: standingsPage(standings),
    isStreakKept: standings.finished.some((entry) => isRankedWin({ ...entry, origin: 'daily' })),
    yesterday: standingsPage(dailyStandings(services, place, day - 1)),
    streak: serverStreak(services, place),
    weekPodium: opensThisWeek(services, place, day) ? podiumOf(services, place, 'last-week') : [],
    ping: home?.ping ?? undefined,
    champion: home?.champion ?? undefined,
  };
}
