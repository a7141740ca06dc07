// Some announcements the bot cannot post by itself, as in a DM, so they wait in the outbox for an
// interaction. That interaction claims one, sends it as a follow-up, and gives it back if the sending fails.

import type { StoredNews } from '../../store/announcements.ts';
import type { Delivery } from '../../store/outbox.ts';
import { MINUTE } from '../../support/clock.ts';
import { type ChallengeNews, readChallengeNews } from '../challenge/news.ts';
import { type PlayerContext, write } from '../core/context.ts';
import { type Ruling, readRulings } from '../server/rulings.ts';
import { type DeliveryReading, readDelivery } from './deliveries.ts';

/** A claim lasts this long, which is far more than a follow-up takes with all its retries. */
const CLAIM_MS = 2 * MINUTE;
/** An announcement that has failed twice waits this long, or it would be tried again at every tap. */
const REST_MS = MINUTE;

/** A claim holds the ids of the outbox rows that one follow-up will tell. */
export interface Claim {
  readonly rows: readonly number[];
}

export interface ClaimedAnnouncement extends Claim {
  readonly delivery: Delivery;
  readonly reading: DeliveryReading;
}

export interface ClaimedNews extends Claim {
  readonly challenge?: ChallengeNews;
  readonly rulings?: readonly Ruling[];
}

/**
 * Claims the rows that `find` gives. Most interactions find none, so it looks before it opens a write. It
 * looks again inside the write, so that two interactions cannot claim the same row.
 */
async function claim<Row extends { readonly id: number }>(
  context: PlayerContext,
  find: () => Row[],
): Promise<Row[]> {
  if (find().length === 0) return [];
  return write(context, ({ store, clock }) => {
    const rows = find();
    for (const { id } of rows) store.announcements.claim(id, clock() + CLAIM_MS);
    return rows;
  });
}

/** Claims the oldest announcement that waits for this channel. */
export async function claimAnnouncement(context: PlayerContext): Promise<ClaimedAnnouncement | undefined> {
  const { store, channel, place, clock, isPlayerMuted } = context;
  if (!channel || isPlayerMuted) return undefined;
  const [delivery] = await claim(context, () => {
    const id = store.announcements.unclaimedIn(place, channel, clock());
    const found = id === undefined ? undefined : store.outbox.get(id);
    return found ? [found] : [];
  });
  return delivery && { rows: [delivery.id], delivery, reading: await readDelivery(context, delivery) };
}

/** Claims the player's oldest private news, with all their other news on the same subject. */
export async function claimNews(context: PlayerContext): Promise<ClaimedNews | undefined> {
  const { store, player, clock } = context;
  const news: StoredNews[] = await claim(context, () => store.announcements.unclaimedFor(player, clock()));
  if (!news[0]) return undefined;
  const rows = news.map(({ id }) => id);
  return news[0].kind === 'ruling'
    ? { rows, rulings: readRulings(context, news) }
    : { rows, challenge: readChallengeNews(context, news) };
}

export const giveBack = (context: PlayerContext, { rows }: Claim): Promise<void> =>
  write(context, ({ store, clock }) => {
    for (const id of rows) store.announcements.giveBack(id, clock() + REST_MS);
  });

/** Drops the claimed rows, once they have been told or have turned out to have nothing to tell. */
export const noteTold = (context: PlayerContext, { rows }: Claim): Promise<void> =>
  write(context, ({ store }) => {
    for (const id of rows) store.outbox.drop({ id });
  });

/**
 * Gives a posted announcement to the outbox, which keeps it up to date. Call it only if the bot can edit the
 * message.
 */
export const handOver = (
  context: PlayerContext,
  { delivery }: ClaimedAnnouncement,
  message: string,
  digest: string,
): Promise<void> =>
  write(context, ({ store, clock }) => {
    store.outbox.noteSent(delivery, message, digest, clock());
    store.announcements.handOver(delivery.id);
  });
