import { setImmediate as nextTurn } from 'node:timers/promises';
import { openingOf } from '../../engine/deal.ts';
import type { Difficulty } from '../../engine/grade.ts';
import { mask, type View } from '../../engine/position.ts';
import type { Place, Score } from '../../store/records.ts';
import type { Services } from '../core/context.ts';
import { isRankedWin } from '../core/counting.ts';
import { isDayClosed } from '../core/days.ts';
import { firstDayOf } from '../core/periods.ts';
import { podiumOf } from '../scores/leaderboard.ts';
import { type Ranked, TOP_ROWS } from '../scores/ranks.ts';
import { type StandingsPage, standingsPage } from '../scores/standings.ts';
import { difficultyOfDay } from './deal.ts';
import { dailyStandings, serverStreak } from './standings.ts';

/**
 * The facts that the day's post is worded from. Of the deal, it has only what a player sees before their
 * first move.
 */
export interface DayPost {
  readonly day: number;
  readonly isClosed: boolean;
  readonly difficulty: Difficulty;
  /**
   * The opening is missing while the solver is still looking for the deal, as after the bot's first start.
   */
  readonly opening?: View;
  readonly today: StandingsPage;
  readonly yesterday: StandingsPage;
  readonly streak: number;
  /** Someone has extended the server's streak on this day. */
  readonly isStreakKept: boolean;
  /**
   * Last week's leaders by points. Only the week's first post has them, which is Monday's unless that was
   * missed.
   */
  readonly weekPodium: readonly Ranked<Score>[];
  readonly ping?: string;
}

/**
 * Reading a day's standings goes through all its players, so this pauses after each day to let taps be
 * answered.
 */
export async function dayPostOf(services: Services, place: Place, day: number): Promise<DayPost> {
  const { store, calendar, clock } = services;
  const setUp = store.setUps.get(place);
  const endsAt = calendar.endOf(day);
  // The streak and last week's podium are read with the clock set to the post's own day, since it may be
  // edited days later.
  const thatDay = {
    ...services,
    clock: () => Math.min(Math.max(clock(), calendar.startOf(day)), endsAt - 1),
  };
  const topOf = (some: number): StandingsPage =>
    standingsPage(dailyStandings(services, place, some), undefined, 0, TOP_ROWS);
  const today = topOf(day);
  await nextTurn();
  const yesterday = topOf(day - 1);
  await nextTurn();
  const daily = store.dailies.get(day);
  const [best] = today.rows;
  const opensWeek = !store.dayPosts.anyPosted(place, firstDayOf('week', day), day);
  return {
    day,
    isClosed: isDayClosed(services, day),
    difficulty: daily?.difficulty ?? difficultyOfDay(day),
    opening: daily && mask(openingOf(daily.deal)),
    today,
    yesterday,
    streak: serverStreak(thatDay, place),
    isStreakKept: best !== undefined && isRankedWin({ ...best, origin: 'daily' }),
    weekPodium: opensWeek ? podiumOf(thatDay, place, 'last-week') : [],
    ping: setUp?.ping ?? undefined,
  };
}
