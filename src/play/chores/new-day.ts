import { HOUR } from '../../support/clock.ts';
import { planDayPosts } from '../core/activity.ts';
import { type InWrite, type Services, today, write } from '../core/context.ts';
import { firstOpenDay } from '../core/counting.ts';
import { firstDayOf } from '../core/periods.ts';
import { planChampionRole } from '../server/set-up.ts';

/** Doing it twice for a day changes nothing. */
function turnDay(writing: InWrite<Services>, isAfterBreak: boolean): void {
  const { store, calendar, clock } = writing;
  const [day, openDay] = [today(writing), firstOpenDay(calendar, clock())];
  store.players.dropDailyMarks(openDay);
  // There are any only if the clock has gone back.
  store.dayPosts.dropTurningPointsFrom(openDay);
  planDayPosts(writing, null);
  if (isAfterBreak) store.outbox.distrustPast(clock());
  // A clock that has just gone back may be the one that is wrong.
  store.dayPosts.repeatEarly(day, isAfterBreak ? Infinity : clock() + HOUR);
  for (const place of store.setUps.takeDueForChampion(firstDayOf('week', day)))
    planChampionRole(writing, place);
}

/** Gives the chore that sees to the turn of each day, the close of each tournament, and a clock that goes back. */
export function dayTurner(services: Services): () => Promise<void> {
  const { store, calendar, clock } = services;
  let last = { now: Infinity, days: '' };
  return async () => {
    store.finishScrub();
    const now = clock();
    if (!store.closings.areSettled(now)) await store.write(({ closings }) => closings.settle(now));
    const days = `${today(services)} ${firstOpenDay(calendar, now)}`;
    const isAfterBreak = now < last.now;
    if (isAfterBreak || days !== last.days)
      await write(services, (writing) => turnDay(writing, isAfterBreak));
    last = { now, days };
  };
}
