import { HOUR } from '../../support/clock.ts';
import { planDayPosts } from '../core/activity.ts';
import { type InWrite, isClockBehind, type Services, today, write } from '../core/context.ts';
import { closeWhatIsDue } from './closings.ts';

/** Doing it twice for a day changes nothing. */
function turnDay(writing: InWrite<Services>, isFirst: boolean): void {
  const { store, clock } = writing;
  const day = today(writing);
  store.closings.noteTurned(day);
  planDayPosts(writing, null);
  // The clock that a start finds may be the one that is wrong.
  store.dayPosts.repeatEarly(day, isFirst ? Infinity : clock() + HOUR);
}

/**
 * Gives the chore that closes what is due and begins each new day. A clock that jumps back into a day may be
 * wrong, so only a day that is reached from an earlier one begins.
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
