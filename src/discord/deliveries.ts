// Carries out what the bot owes Discord unasked: the day's posts, cards' edits, podiums and the champion role.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Deliveries, Delivery, DeliveryResult, RoleChange, Trouble } from '../play/index.ts';
import { wordsFor } from '../words/index.ts';
import { challengePost, podiumPost, resultsId } from './challenge/messages.ts';
import { dayPost, dayPostId } from './daily/messages.ts';
import type { Post } from './message/post.ts';
import { roleTrouble } from './server/troubles.ts';
import type { Channels } from './transport/channels.ts';

/** Enough under way at once to keep up with the pace that Discord allows, however slow its answers. */
const BATCH = 20;

/** `marker` is a control that tells the post from any other. */
async function deliver(
  channels: Channels,
  delivery: Delivery,
  post: Post,
  marker: string,
): Promise<DeliveryResult> {
  const { kind, subject, channel, triedAt } = delivery;
  let { message } = delivery;
  if (!message && triedAt !== null) {
    // The last try may have got through before a crash, and Discord honours its nonce only for minutes.
    const found = await channels.find(channel, marker);
    if (!found.ok && found.trouble === 'unavailable') return found;
    message = (found.ok && found.value) || null;
  }
  if (message) {
    const edited = await channels.edit(channel, message, { ...post, pingRole: undefined });
    return edited.ok ? { message } : edited;
  }
  const sent = await channels.send(channel, post, `${kind} ${subject}`);
  return sent.ok ? { message: sent.value } : sent;
}

async function moveRole(
  deliveries: Deliveries,
  channels: Channels,
  place: string,
  change: RoleChange,
): Promise<Trouble | undefined> {
  const { player, role, held } = change;
  const unfit = held ? await roleTrouble(channels, place, role) : undefined;
  if (unfit) return unfit;
  if (held) await deliveries.noteRoleOffered(place, change);
  const result = await channels.setRole(place, player, role, held);
  return result.ok ? undefined : result.trouble;
}

async function crown(
  deliveries: Deliveries,
  channels: Channels,
  place: string,
  changes: readonly RoleChange[],
): Promise<DeliveryResult> {
  for (const change of changes) {
    const trouble = await moveRole(deliveries, channels, place, change);
    if (trouble === 'unavailable') return { trouble };
    await deliveries.settleRole(place, change, trouble);
  }
  return { message: null };
}

async function carryOut(
  deliveries: Deliveries,
  channels: Channels,
  delivery: Delivery,
): Promise<DeliveryResult> {
  const notice = deliveries.noticeFor(delivery);
  const words = wordsFor();
  switch (notice?.kind) {
    case undefined:
      return { message: delivery.message };
    case 'day':
      return deliver(
        channels,
        delivery,
        { ...dayPost(words, notice.post), pingRole: notice.post.ping },
        dayPostId(notice.post.day),
      );
    case 'card':
      return deliver(channels, delivery, challengePost(words, notice.challenge), '');
    case 'podium':
      return deliver(channels, delivery, podiumPost(words, notice.challenge), resultsId(notice.challenge));
    case 'crown':
      return crown(deliveries, channels, delivery.place, notice.changes);
  }
}

/** Does one batch of what is due, and says whether there was any. */
export async function runDeliveries(deliveries: Deliveries, channels: Channels): Promise<boolean> {
  const due = await deliveries.takeDeliveries(BATCH);
  const results = await Promise.allSettled(
    due.map(async (delivery, index) => {
      // Each is worded in a turn of its own, so that no click waits for a whole batch.
      for (let turn = 0; turn < index; turn++) await nextTurn();
      const result = await carryOut(deliveries, channels, delivery).catch(async (error: unknown) => {
        await deliveries.settleDelivery(delivery, { trouble: 'unavailable' });
        throw error;
      });
      await deliveries.settleDelivery(delivery, result);
    }),
  );
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  return due.length > 0;
}
