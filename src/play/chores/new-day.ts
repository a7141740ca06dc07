import { HOUR } from '../../support/clock.ts';
import { planDayPosts } from '../core/activity.ts';
import { type InWrite, isClockBehind, type Services, today, write } from '../core/context.ts';
import { firstOpenDay } from '../core/counting.ts';
import { firstDayOf } from '../core/periods.ts';
import { planChampionRole } from '../server/set-up.ts';

/** Doing it twice for a day changes nothing. */
function turnDay(writing: InWrite<Services>, isFirst: boolean): void {
  const { store, clock } = writing;
  const day = today(writing);
  store.closings.noteTurned(day);
  planDayPosts(writing, null);
  // The clock that a start finds may be the one that is wrong.
  store.dayPosts.repeatEarly(day, isFirst ? Infinity : clock() + HOUR);
  for (const place of store.setUps.takeDueForChampion(firstDayOf('week', day)))
    planChampionRole(writing, place);
}

/**
 * Gives the chore that sees to the turn of each day, and the close of each tournament. A clock that jumps back
 * into a day may be wrong, so only a day that is reached from an earlier one begins.
 */
export function dayTurner(services: Services): () => Promise<void> {
  const { store, calendar, clock } = services;
  let last: { now: number; day: number; openDay: number } | undefined;
  return async () => {
    store.finishScrub();
    const [now, day] = [clock(), today(services)];
    const openDay = firstOpenDay(calendar, now);
    if (store.closings.areDue(now)) await store.write(({ closings }) => closings.settle(now));
    const isAfterBreak = !last || now < last.now;
    const isNewDay = last ? day > last.day : !isClockBehind(services);
    if (isAfterBreak || isNewDay || openDay !== last?.openDay) {
      await write(services, (writing) => {
        writing.store.players.dropDailyMarks(openDay);
        if (isNewDay) turnDay(writing, !last);
        if (isAfterBreak) writing.store.outbox.distrustPast(now);
      });
    }
    last = { now, day, openDay };
  };
}
