// This file does the outbox's work: it sends the posts that nobody asked for, edits them when they go out of
// date, and moves the champion role.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Deliveries, Delivery, DeliveryReading, DeliveryResult, NoticeOf } from '../play/index.ts';
import { wordsFor } from '../words/index.ts';
import type { Post } from './message/post.ts';
import { moveChampionRole } from './server/champions.ts';
import { digestOf } from './server/tracking.ts';
import type { Channels } from './transport/channels.ts';
import { word } from './wordings.ts';

const BATCH = 20;
/**
 * A post's picture is drawn after those that players are waiting for, so posts can pile up, and each takes
 * memory.
 */
const MAX_UNDER_WAY = 200;
/** A batch is waited for this long. Any of its deliveries that are slower carry on beside the next batch. */
const PATIENCE_MS = 500;

async function deliver(
  channels: Channels,
  { kind, subject, event, channel, message, maybeSent, postedAt }: Delivery,
  post: Post,
  marker?: string,
): Promise<DeliveryResult> {
  const digest = digestOf(post);
  if (!message && maybeSent && marker) {
    // An earlier try may have posted it. Discord remembers a nonce for only a few minutes, so the bot looks
    // for the post in the channel.
    const found = await channels.find(channel, marker);
    if (!found.ok && found.trouble === 'unavailable') return found;
    message = (found.ok && found.value) || null;
  }
  if (message) {
    const edited = await channels.edit(channel, message, post);
    return edited.ok ? { message, digest } : edited;
  }
  const sent = await channels.send(channel, post, [kind, subject, event, postedAt].join(' ').trim());
  return sent.ok ? { message: sent.value, digest } : sent;
}

async function carryOut(
  deliveries: Deliveries,
  channels: Channels,
  delivery: Delivery,
  { notice, language }: DeliveryReading,
): Promise<DeliveryResult> {
  if (!notice) return undefined;
  const { kind, place } = delivery;
  if (kind === 'crown') return moveChampionRole(deliveries, channels, place, notice as NoticeOf<'crown'>);
  const { post, marker } = word(wordsFor(language), kind, notice);
  if (digestOf(post) === delivery.digest) return undefined;
  // Only a new post is noted first. If an edit waited for the disk here, a tap could update the message
  // meanwhile, and the edit would then put older words over the newer ones.
  if (!delivery.message) await deliveries.noteSending(delivery);
  return deliver(channels, delivery, post, marker);
}

async function run(deliveries: Deliveries, channels: Channels, delivery: Delivery): Promise<void> {
  try {
    const reading = await deliveries.readDelivery(delivery);
    await deliveries.recordDelivery(
      delivery,
      reading,
      await carryOut(deliveries, channels, delivery, reading),
    );
  } catch (error) {
    await deliveries.recordDelivery(delivery, {}, { trouble: 'unavailable' });
    throw error;
  }
}

/**
 * Makes the chore that starts the deliveries that are due. The chore returns false when none is due or under
 * way.
 */
export function deliverer(deliveries: Deliveries, channels: Channels): () => Promise<boolean> {
  const underWay = new Map<number, Promise<unknown>>();
  const faults: unknown[] = [];
  return async () => {
    if (faults.length > 0) throw faults.splice(0)[0];
    await channels.caughtUp();
    const batch: Promise<unknown>[] = [];
    const room = Math.min(BATCH, MAX_UNDER_WAY - underWay.size);
    for (const delivery of await deliveries.takeDeliveries(room, [...underWay.keys()])) {
      const done = run(deliveries, channels, delivery)
        .catch((error: unknown) => faults.push(error))
        .finally(() => underWay.delete(delivery.id));
      underWay.set(delivery.id, done);
      batch.push(done);
      // Other work gets to run between two deliveries, so that no tap waits while a whole batch is worded.
      await nextTurn();
    }
    if (batch.length === 0 && underWay.size === 0) return false;
    const progress = batch.length > 0 ? [Promise.all(batch)] : underWay.values();
    await Promise.race([...progress, sleep(PATIENCE_MS, undefined, { ref: false })]);
    return true;
  };
}
