// What the bot owes Discord unasked: what is due, and what follows from Discord's answer.
import type { Delivery } from '../../store/outbox.ts';
import type { Trouble } from '../../store/set-ups.ts';
import { MINUTE, SECOND } from '../../support/clock.ts';
import { type InWrite, type Services, today, write } from '../core/context.ts';
import { firstDayOf } from '../core/periods.ts';
import { recordTrouble } from '../server/set-up.ts';
import type { Reading } from './notices.ts';

/** A crowd's changes are gathered into one edit this often. */
const EDIT_GAP = 10 * SECOND;
/** The pause after a failure doubles from the first to the longest. */
const FIRST_PAUSE = 5 * SECOND;
const LONGEST_PAUSE = 10 * MINUTE;

export async function takeDeliveries(
  { store, clock }: Services,
  limit: number,
  underWay: readonly number[],
): Promise<Delivery[]> {
  if (store.outbox.due(clock(), 1, underWay).length === 0) return [];
  return store.write(({ outbox }) => {
    const due = outbox.due(clock(), limit, underWay);
    for (const delivery of due) outbox.begin(delivery);
    return due;
  });
}

/** Call before posting, so that after any crash the post is looked for before it is made again. */
export const noteSending = ({ store }: Services, delivery: Delivery): Promise<void> =>
  store.write(({ outbox }) => outbox.noteSending(delivery));

export interface Failure {
  readonly trouble: Trouble;
  /** How long Discord asked the bot to wait. */
  readonly waitMs?: number;
}

/** Undefined if nothing had to be sent. */
export type DeliveryResult = { readonly message: string; readonly digest: string } | Failure | undefined;

/** Only the posts of this week and the last are kept up to date. */
function afterPosting(writing: InWrite<Services>, { kind, place, message }: Delivery): void {
  const { dayPosts, setUps } = writing.store;
  if (kind === 'card' || kind === 'podium') setUps.clearTrouble(place, kind, true);
  if (kind !== 'day' || message) return;
  dayPosts.dropBefore(place, firstDayOf('week', today(writing)) - 7);
  setUps.clearTrouble(place, 'post', true);
}

const SHUT_OUT: readonly Trouble[] = ['no-channel', 'no-access', 'no-permission'];

function refuseDay(writing: InWrite<Services>, delivery: Delivery, trouble: Trouble): void {
  const { store } = writing;
  const { place, subject, channel } = delivery;
  store.outbox.abandon(delivery);
  if (store.setUps.get(place)?.channel !== channel) return;
  if (SHUT_OUT.includes(trouble)) {
    store.dayPosts.abandonIn(place, channel);
    recordTrouble(writing, place, { part: 'channel', trouble, channel });
  } else if (Number(subject) === today(writing)) recordTrouble(writing, place, { part: 'post', trouble });
}

function refuse(writing: InWrite<Services>, delivery: Delivery, trouble: Trouble): void {
  const { kind, place, channel, message } = delivery;
  const { outbox } = writing.store;
  const isDeleted = trouble === 'no-message' || trouble === 'no-channel';
  if (isDeleted || kind === 'finish') outbox.drop(delivery);
  else if (!message) outbox.abandon(delivery);
  // What was deleted needs no cure, and is news only if a podium is lost with it.
  const isNews = isDeleted ? kind === 'podium' && !message : kind !== 'together' && kind !== 'season';
  if (isNews) recordTrouble(writing, place, { part: kind === 'podium' ? kind : 'card', trouble, channel });
}

/** While Discord is unavailable, a delivery is tried until it has no point. A refused edit waits for a change. */
export function settleDelivery(
  services: Services,
  delivery: Delivery,
  { turnsAt, restMs = 0, isLast }: Reading,
  result: DeliveryResult,
): Promise<void> {
  return write(services, (writing) => {
    const { outbox } = writing.store;
    const now = services.clock();
    if (result && 'trouble' in result) {
      const { trouble, waitMs = 0 } = result;
      const restUntil = now + Math.max(waitMs, Math.min(FIRST_PAUSE * 2 ** delivery.failures, LONGEST_PAUSE));
      const dueAt = trouble === 'unavailable' ? restUntil : (turnsAt ?? null);
      outbox.schedule(delivery, { dueAt, restUntil, failures: delivery.failures + 1 });
      if (trouble === 'unavailable') return;
      if (delivery.kind === 'day') refuseDay(writing, delivery, trouble);
      else refuse(writing, delivery, trouble);
    } else if (isLast) outbox.drop(delivery);
    else {
      const restUntil = result || delivery.message ? now + Math.max(EDIT_GAP, restMs) : 0;
      outbox.schedule(delivery, { dueAt: turnsAt ?? null, restUntil, failures: 0 });
      if (!result) return;
      outbox.noteSent(delivery, result.message, result.digest, now);
      afterPosting(writing, delivery);
    }
  });
}
