import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Place, Score } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import { closeOf, isRankedWin } from '../core/counting.ts';
import { firstDayOf } from '../core/periods.ts';
import { podiumOf } from '../scores/leaderboard.ts';
import type { Ranked } from '../scores/ranks.ts';
import { type StandingsPage, standingsPage } from '../scores/standings.ts';
import { dailyStandings, serverStreak } from './standings.ts';

/** All that the day's post may say. Nothing in it comes from that day's deal. */
export interface DayPost {
  readonly day: number;
  readonly isClosed: boolean;
  readonly today: StandingsPage;
  readonly yesterday: StandingsPage;
  readonly isYesterdayClosed: boolean;
  readonly streak: number;
  /** Someone has extended it on this day. */
  readonly isStreakKept: boolean;
  /** In the week's first post, which is Monday's unless that was missed: the week just ended, by points. */
  readonly weekPodium: readonly Ranked<Score>[];
  readonly ping?: string;
}

/** Each day's standings take a pass over its players, so clicks get a turn between them. */
export async function dayPostOf(services: Services, place: Place, day: number): Promise<DayPost> {
  const { store, calendar, clock } = services;
  const setUp = store.setUps.get(place);
  const endsAt = calendar.endOf(day);
  // The streak and last week are as that day saw them, however late its post is corrected.
  const thatDay = {
    ...services,
    clock: () => Math.min(Math.max(clock(), calendar.startOf(day)), endsAt - 1),
  };
  const today = standingsPage(dailyStandings(services, place, day));
  await nextTurn();
  const yesterday = standingsPage(dailyStandings(services, place, day - 1));
  await nextTurn();
  const [best] = today.rows;
  const opensWeek = !store.dayPosts.anyPosted(place, firstDayOf('week', day), day);
  return {
    day,
    isClosed: clock() >= closeOf(calendar, day),
    today,
    yesterday,
    isYesterdayClosed: clock() >= closeOf(calendar, day - 1),
    streak: serverStreak(thatDay, place),
    isStreakKept: best !== undefined && isRankedWin({ ...best, origin: 'daily' }),
    weekPodium: opensWeek ? podiumOf(thatDay, place, 'last-week') : [],
    ping: setUp?.ping ?? undefined,
  };
}
