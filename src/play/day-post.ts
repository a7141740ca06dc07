import type { Place, Score } from '../store/records.ts';
import { type Services, today } from './context.ts';
import { podiumOf } from './leaderboard.ts';
import { firstDayOf } from './periods.ts';
import { dailyStandings, type Ranked, type StandingsPage, standingsPage } from './standings.ts';
import { serverStreak } from './streaks.ts';

/** All that the day's post may say. Nothing in it comes from the deal. */
export interface DayPost {
  readonly day: number;
  readonly endsAt: number;
  readonly today: StandingsPage;
  readonly yesterday: StandingsPage;
  readonly streak: number;
  /** On a Monday: the week just ended, by points. */
  readonly weekPodium: readonly Ranked<Score>[];
  readonly ping?: string;
  readonly champion?: string;
}

export function dayPostOf(services: Services, place: Place, day: number): DayPost {
  const { store, calendar } = services;
  const home = store.homes.get(place);
  const opensThisWeek = day === firstDayOf('week', today(services));
  return {
    day,
    endsAt: calendar.endOf(day),
    today: standingsPage(dailyStandings(services, place, day)),
    yesterday: standingsPage(dailyStandings(services, place, day - 1)),
    streak: serverStreak(services, place),
    weekPodium: opensThisWeek ? podiumOf(services, place, 'last-week') : [],
    ping: home?.ping ?? undefined,
    champion: home?.champion ?? undefined,
  };
}
