import { DAY, dayOf } from '../support/clock.ts';

export const PERIODS = ['week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The epoch fell on a Thursday. */
const DAYS_SINCE_MONDAY_AT_EPOCH = 3;

/** The first UTC day of the period around a moment. Weeks start on Monday. */
export function firstDayOf(period: Period, time: number): number {
  const day = dayOf(time);
  if (period === 'week') return day - ((day + DAYS_SINCE_MONDAY_AT_EPOCH) % 7);
  if (period === 'month') return day - new Date(day * DAY).getUTCDate() + 1;
  return 0;
}

export const periodKey = (period: Period, time: number): string => `${period}:${firstDayOf(period, time)}`;
