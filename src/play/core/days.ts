// Says which days have closed. Each close is stored, so a clock that goes back cannot reopen a day whose deal
// and puzzle numbers are already public.

import type { Game } from '../../store/records.ts';
import type { Calendar } from '../../support/calendar.ts';
import type { Services } from './context.ts';
import { closeOf, GRACE, isHinted } from './counting.ts';

export const isDayClosed = ({ store, calendar, clock }: Services, day: number): boolean =>
  clock() >= closeOf(calendar, day) || store.closings.hasClosed(day);

/** Gives the earliest day that has not closed. That is today, or yesterday in its grace, unless the clock has been wrong. */
export function firstOpenDay({ store, calendar, clock }: Services): number {
  let day = calendar.dayOf(clock() - GRACE);
  while (store.closings.hasClosed(day)) day++;
  return day;
}

/** A day's post names yesterday's winners, so it waits for yesterday's close even if its hour is midnight. */
export const postTimeOf = (calendar: Calendar, day: number, hour: number): number =>
  Math.max(calendar.hourOf(day, hour), closeOf(calendar, day - 1));

/**
 * Gives a stored game as it counts now. A daily that is still open after its day has closed becomes `late`,
 * because its number is public. One that has had a hint stays a `daily`, so that the streaks which the hint
 * ended stay ended.
 */
export function asOf(services: Services, game: Game): Game {
  const { status, day } = game;
  const turnsLate = status === 'open' && day !== null && !isHinted(game) && isDayClosed(services, day);
  return turnsLate ? { ...game, origin: 'late' } : game;
}

/**
 * Gives the time to record for an event in a game, which is normally now. If the game's day has closed and
 * the clock has since gone back, it gives the time of the close, so that a late finish cannot seem to be in
 * time.
 */
export function timeIn(services: Services, { day }: Pick<Game, 'day'>): number {
  const now = services.clock();
  return day !== null && isDayClosed(services, day) ? Math.max(now, closeOf(services.calendar, day)) : now;
}
