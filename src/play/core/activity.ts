import type { Place } from '../../store/records.ts';
import { type InWrite, isClockBehind, type Services, today } from './context.ts';

/** A server where nobody has played for this many days gets no post. */
const QUIET_AFTER_DAYS = 7;

/** Queues today's post for one server, or for every server if `place` is null. */
export function planDayPosts(services: InWrite<Services>, place: Place | null): void {
  const day = today(services);
  services.store.dayPosts.plan(day, day - QUIET_AFTER_DAYS, place);
}

/** Notes that someone played here today. A server that had gone quiet then gets today's post after all. */
export function markActive(services: InWrite<Services>, place: Place): void {
  if (isClockBehind(services)) return;
  if (services.store.setUps.markActive(place, today(services))) planDayPosts(services, place);
}
