import type { Place } from '../../store/records.ts';
import { DAY } from '../../support/clock.ts';
import { type Services, today } from './context.ts';
import { Refusal } from './refusal.ts';

/** Within a season, scores are summed for each week, for each month, and for all of it. */
export const SPANS = ['week', 'month', 'all'] as const;
type Span = (typeof SPANS)[number];

export const PERIODS = [...SPANS, 'last-week', 'last-month', 'last-season'] as const;
/** Seasons count from 1. */
export type Period = (typeof PERIODS)[number] | `season-${number}`;

export const isPeriod = (text: string): text is Period =>
  PERIODS.some((period) => period === text) || /^season-[1-9]\d{0,5}$/.test(text);

/** Day 0 is 1 January 1970, which was a Thursday. */
const DAYS_SINCE_MONDAY_AT_EPOCH = 3;

/** Gives the first day of the week or month that a day is in, or 0 for `all`. Weeks start on Monday. */
export function firstDayOf(span: Span, day: number): number {
  if (span === 'week') return day - ((day + DAYS_SINCE_MONDAY_AT_EPOCH) % 7);
  if (span === 'month') return day - new Date(day * DAY).getUTCDate() + 1;
  return 0;
}

export const periodKey = (span: Span, day: number): string => `${span}:${firstDayOf(span, day)}`;
export const firstDayIn = (key: string): number => Number(key.split(':')[1]);

/** Gives the start of the season that a moment falls in. A season is known by its start. */
export const seasonAt = (seasons: readonly number[], time: number): number =>
  seasons.findLast((start) => start <= time) ?? 0;

/**
 * The days and the season that a leaderboard covers. If a season began on Wednesday, that week's leaderboard
 * covers only Wednesday onwards.
 */
export interface PeriodBounds {
  readonly span: Span;
  readonly season: number;
  readonly key: string;
  readonly firstDay: number;
  readonly lastDay: number;
  readonly isOver: boolean;
  /** A past season has the moment of its end, since an admin may end it at any time of day. */
  readonly endedAt?: number;
}

function boundsAt(
  { store, calendar }: Services,
  place: Place,
  span: Span,
  time: number,
  isOver: boolean,
): PeriodBounds {
  const [season, lastDay] = [seasonAt(store.servers.seasons(place), time), calendar.dayOf(time)];
  const firstDay = Math.max(firstDayOf(span, lastDay), season && calendar.dayOf(season));
  return { span, season, key: periodKey(span, lastDay), firstDay, lastDay, isOver };
}

/**
 * Gives the period to compare ranks with: the week, month or season before, if there is one. The running
 * season is compared with itself as it was at the end of last week.
 */
export function boundsBefore(
  services: Services,
  place: Place,
  { span, season, lastDay, isOver }: PeriodBounds,
): PeriodBounds | undefined {
  if (span === 'all' && isOver)
    return season > 0 ? { ...boundsAt(services, place, span, season - 1, true), endedAt: season } : undefined;
  const start = services.calendar.startOf(firstDayOf(span === 'all' ? 'week' : span, lastDay));
  return start > season ? boundsAt(services, place, span, start - 1, true) : undefined;
}

export function boundsOf(services: Services, place: Place, period: Period): PeriodBounds {
  const { store, calendar, clock } = services;
  const seasons = store.servers.seasons(place);
  const upTo = (span: Span, time: number, isOver: boolean): PeriodBounds =>
    boundsAt(services, place, span, time, isOver);
  if (period === 'week' || period === 'month' || period === 'all') return upTo(period, clock(), false);
  if (period === 'last-week' || period === 'last-month') {
    const span = period === 'last-week' ? 'week' : 'month';
    return upTo(span, calendar.startOf(firstDayOf(span, today(services))) - 1, true);
  }
  const nextStart =
    period === 'last-season' ? seasons.at(-1) : seasons[Number(period.replace('season-', ''))];
  if (!nextStart) throw new Refusal('no-earlier-season');
  return { ...upTo('all', nextStart - 1, true), endedAt: nextStart };
}
