import { HOUR } from '../../support/clock.ts';
import { planDayPosts } from '../core/activity.ts';
import { type InWrite, isClockBehind, type Services, today, write } from '../core/context.ts';
import { closeWhatIsDue } from './closings.ts';

/** Begins today, and queues the day's posts. Doing it twice for one day changes nothing. */
function turnDay(writing: InWrite<Services>, isFirst: boolean): void {
  const { store, clock } = writing;
  const day = today(writing);
  store.closings.noteTurned(day);
  planDayPosts(writing, null);
  // A post that is dated in the future was made by a clock that ran ahead, and is made again. Just after a
  // start that date is ignored, since it may be the present clock that is wrong.
  store.dayPosts.repeatEarly(day, isFirst ? Infinity : clock() + HOUR);
}

/**
 * Gives the chore that closes what is due and begins each new day. A day begins only when the clock moves
 * forward into it, since a clock that has jumped back may be wrong.
 */
export function dayTurner(services: Services): () => Promise<void> {
  let last: { now: number; day: number } | undefined;
  return async () => {
    services.store.finishScrub();
    const [now, day] = [services.clock(), today(services)];
    await closeWhatIsDue(services);
    const isAfterBreak = !last || now < last.now;
    const isNewDay = last ? day > last.day : !isClockBehind(services);
    if (isAfterBreak || isNewDay) {
      await write(services, (writing) => {
        if (isNewDay) turnDay(writing, !last);
        if (isAfterBreak) writing.store.outbox.distrustPast(now);
      });
    }
    last = { now, day };
  };
}
