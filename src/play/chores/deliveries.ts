// The outbox's rules: which posts and edits are due, and what to store once Discord has answered.

import type { Delivery } from '../../store/outbox.ts';
import type { Trouble } from '../../store/set-ups.ts';
import { MINUTE, SECOND } from '../../support/clock.ts';
import { type PlayerContext, type Services, write, writeIfAble } from '../core/context.ts';
import { languageOf } from '../core/language.ts';
import type { PostReading } from '../core/posts.ts';
import { kindOf, type PostName } from './post-kinds.ts';

/** A post is edited at most this often, so that many players' changes share one edit. */
const EDIT_GAP = 10 * SECOND;
/** The pause after a failure doubles from the first to the longest. */
const FIRST_PAUSE = 5 * SECOND;
const LONGEST_PAUSE = 10 * MINUTE;

/**
 * A post in an archived thread is tried this often. The bot asks for no gateway intents, so it does not hear
 * when a member reopens the thread.
 */
const THREAD_POLL = 10 * MINUTE;

export interface TrackedPost {
  readonly kind: PostName;
  readonly subject: string;
  readonly channel: string;
  readonly message: string;
  readonly inThread?: boolean;
  /** A hash of what the message says, if that is known. An edit that would say the same is skipped. */
  readonly digest?: string;
}

/** Hands the outbox a message that an interaction has posted, so that it is kept up to date from now on. */
export async function trackPost(
  context: PlayerContext,
  { message, digest, inThread, ...post }: TrackedPost,
): Promise<void> {
  if (context.store.outbox.isTracked(message)) return;
  const key = { ...post, place: context.place };
  await context.write((writing) => {
    writing.store.outbox.track(key, message, digest ?? null, context.clock(), !kindOf(key).isKeptByAnswers);
    if (inThread) writing.store.outbox.noteThread(key.channel);
    kindOf(key).tracked?.(writing, key);
  });
}

/**
 * Call this when someone plays in a thread. The thread must be open then, so edits that failed there are
 * tried again.
 */
export async function wakeThread(context: PlayerContext, channel: string): Promise<void> {
  const { store, place } = context;
  if (store.outbox.hasFailedIn(place, channel))
    await writeIfAble(context, ({ store }) => store.outbox.wake(place, channel));
}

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

export interface DeliveryReading extends PostReading<unknown> {
  readonly language?: string;
  readonly isExpired?: boolean;
}

/** Finds every `player` id in a notice, at any depth, so that no kind of post has to list whom it names. */
function playersIn(notice: unknown): string[] {
  if (typeof notice !== 'object' || notice === null) return [];
  const own = 'player' in notice && typeof notice.player === 'string' ? [notice.player] : [];
  return [...own, ...Object.values(notice).flatMap(playersIn)];
}

/** Reads what a post should say now. An expired post is not read, so an old one costs next to nothing. */
export async function readDelivery(services: Services, delivery: Delivery): Promise<DeliveryReading> {
  const kind = kindOf(delivery);
  const expiresAt = kind.expiresAt(services, delivery);
  if (delivery.message && !delivery.isErasing && services.clock() >= expiresAt) return { isExpired: true };
  const reading = await kind.read(services, delivery);
  const turnsAt = Math.min(reading.turnsAt ?? Infinity, expiresAt);
  return {
    ...reading,
    turnsAt: turnsAt < Infinity ? turnsAt : undefined,
    language: languageOf(services, delivery.place),
  };
}

/**
 * Call this before posting. After a crash, the bot then looks for the post in its channel before it sends it
 * again.
 */
export const noteSending = ({ store }: Services, delivery: Delivery): Promise<void> =>
  store.write(({ outbox }) => outbox.noteSending(delivery));

export interface Setback {
  readonly trouble: Trouble;
  /** Discord asked the bot to wait this long. */
  readonly waitMs?: number;
}

/**
 * The message that was sent or edited, or the reason why that failed. It is undefined if nothing had to be
 * sent.
 */
export type DeliveryResult = { readonly message: string; readonly digest: string } | Setback | undefined;

/**
 * Stores how a delivery went, and when to look at it next. While Discord is unavailable, it is tried again
 * after longer and longer pauses. If Discord refuses it, its kind decides what follows.
 */
export function recordDelivery(
  services: Services,
  delivery: Delivery,
  { notice, turnsAt, restMs = 0, isLast, isExpired }: DeliveryReading,
  result: DeliveryResult,
): Promise<void> {
  return write(services, (writing) => {
    const { outbox } = writing.store;
    const now = services.clock();
    if (delivery.message || (result && 'message' in result)) outbox.noteNamed(delivery, playersIn(notice));
    if (result && 'trouble' in result) {
      const { trouble, waitMs = 0 } = result;
      const restUntil = now + Math.max(waitMs, Math.min(FIRST_PAUSE * 2 ** delivery.failures, LONGEST_PAUSE));
      const nextChangeAt = turnsAt && turnsAt > now ? turnsAt : null;
      const dueAt =
        trouble === 'unavailable' ? restUntil : trouble === 'archived' ? now + THREAD_POLL : nextChangeAt;
      outbox.schedule(delivery, { dueAt, restUntil, failures: delivery.failures + 1 });
      if (trouble === 'unavailable') return;
      const fate = kindOf(delivery).refused(writing, delivery, trouble);
      if (fate === 'forget') outbox.drop(delivery);
      if (fate === 'stop') outbox.abandon(delivery);
    } else if (isLast) outbox.drop(delivery);
    else if (isExpired) outbox.expire(delivery, now);
    else {
      const restUntil = result || delivery.message ? now + Math.max(EDIT_GAP, restMs) : 0;
      outbox.schedule(delivery, { dueAt: turnsAt ?? null, restUntil, failures: 0 });
      if (!result) return;
      outbox.noteSent(delivery, result.message, result.digest, now);
      // A new message reopens an archived thread.
      if (!delivery.message) outbox.wake(delivery.place, delivery.channel);
      kindOf(delivery).sent?.(writing, delivery);
    }
  });
}
