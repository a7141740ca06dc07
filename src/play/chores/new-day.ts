import { type Services, today, write } from '../core/context.ts';
import { firstOpenDay } from '../core/counting.ts';
import { planChampionRole, planDayPosts } from '../core/outdated-posts.ts';
import { firstDayOf } from '../core/periods.ts';

/** Gives the chore that sees to the turn of each day. Doing it twice for a day changes nothing. */
export function dayTurner(services: Services): () => Promise<void> {
  const { store, calendar, clock } = services;
  let done = '';
  return async () => {
    store.finishScrub();
    const [day, openDay] = [today(services), firstOpenDay(calendar, clock())];
    if (done === `${day} ${openDay}`) return;
    await write(services, (writing) => {
      writing.store.players.dropDailyMarks(openDay);
      planDayPosts(writing, null);
      for (const place of writing.store.setUps.takeDueForChampion(firstDayOf('week', day)))
        planChampionRole(writing, place);
    });
    done = `${day} ${openDay}`;
  };
}
