// Which days have closed. A close is stored, so a clock that goes back reopens no day whose numbers were shown.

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
 * Gives a game as it stands now. Once a daily has closed its number is public, so an open one is no longer ranked.
 * One that had a hint in time keeps its origin, so that the streaks which the hint ended stay ended.
 */
export function asOf(services: Services, game: Game): Game {
  const { status, day } = game;
  const turnsLate = status === 'open' && day !== null && !isHinted(game) && isDayClosed(services, day);
  return turnsLate ? { ...game, origin: 'late' } : game;
}

/** Gives the moment to record for what happens in a game now. Nothing in a closed daily is dated before its close. */
export function timeIn(services: Services, { day }: Pick<Game, 'day'>): number {
  const now = services.clock();
  return day !== null && isDayClosed(services, day) ? Math.max(now, closeOf(services.calendar, day)) : now;
}
