// Stores the close of each day and each timed challenge when its time has come.

import { closeDueChallenges } from '../challenge/endings.ts';
import { type InWrite, type PlayerContext, type Services, write, writeIfAble } from '../core/context.ts';
import { firstOpenDay } from '../core/days.ts';
import { firstDayOf } from '../core/periods.ts';
import { planChampionRole } from '../server/set-up.ts';

const isDayDue = (services: Services): boolean =>
  firstOpenDay(services) !== services.store.closings.openDay();

const isAnyDue = (services: Services): boolean =>
  isDayDue(services) || services.store.closings.dueChallenges(services.clock()).length > 0;

function closeDays(writing: InWrite<Services>): void {
  const { closings, players, setUps } = writing.store;
  const [before, openDay] = [closings.openDay(), firstOpenDay(writing)];
  closings.closeDaysBefore(openDay);
  players.dropDailyMarks(openDay);
  if (firstDayOf('week', before) !== firstDayOf('week', openDay))
    for (const place of setUps.withChampionRole()) planChampionRole(writing, place);
}

function close(writing: InWrite<Services>): void {
  if (isDayDue(writing)) closeDays(writing);
  closeDueChallenges(writing);
}

export async function closeWhatIsDue(services: Services): Promise<void> {
  if (isAnyDue(services)) await write(services, close);
}

/**
 * Call this before answering a player, so that a close is on the disk before an answer shows the deal's
 * number. If the database cannot be written, the player is answered all the same.
 */
export async function closeBeforeAnswering(context: PlayerContext): Promise<void> {
  if (isAnyDue(context)) await writeIfAble(context, close);
}
