// An announcement is a row of the outbox that has an `event`. The write that causes the event adds the row,
// and a unique index makes a second one impossible. The outbox sends it, unless it is marked `refused`: then
// it waits for an interaction to claim it.

import type { DeliveryKey } from './outbox.ts';
import type { Place } from './records.ts';
import { Tables, type Writable } from './sql.ts';

/** Something that has happened, to be told in a channel. */
export interface Announcement extends DeliveryKey {
  /**
   * The event tells apart announcements of one kind on one subject, such as two finishes in one challenge. It
   * is empty where there can be only one.
   */
  readonly event: string;
}

/**
 * Something to be told to one player in private. The bot sends no DMs, so it waits for that player to use the
 * bot.
 */
export interface News extends Omit<Announcement, 'channel'> {
  readonly player: string;
}

export type StoredNews = News & { readonly id: number };

export class Announcements extends Tables {
  /** Pass false for `byBot` where the bot cannot post by itself. The announcement then waits for a claim. */
  add(this: Writable<this>, { kind, place, subject, channel, event }: Announcement, byBot: boolean): void {
    this.run`
      INSERT OR IGNORE INTO outbox (kind, place, subject, channel, event, refused, due_at)
      VALUES (${kind}, ${place}, ${subject}, ${channel}, ${event}, ${!byBot}, 0)`;
  }

  /** Nothing is stored for someone who has never played. */
  addNews(this: Writable<this>, { kind, place, subject, event, player }: News): void {
    this.run`
      INSERT OR IGNORE INTO outbox (kind, place, subject, channel, event, player, refused)
      SELECT ${kind}, ${place}, ${subject}, '', ${event}, id, 1 FROM players WHERE id = ${player}`;
  }

  /** Gives the oldest announcement in a channel that the bot cannot post, and that nobody has claimed. */
  unclaimedIn(place: Place, channel: string, now: number): number | undefined {
    return this.sql.value<number>`
      SELECT id FROM outbox
      WHERE channel = ${channel} AND event IS NOT NULL AND refused AND message IS NULL
        AND +place = ${place} AND rest_until <= ${now} ORDER BY id`;
  }

  /** Gives a player's oldest unclaimed news, with all their other news on the same subject. */
  unclaimedFor(player: string, now: number): StoredNews[] {
    return this.sql.all<StoredNews>`
      SELECT id, kind, place, subject, event, player FROM outbox
      WHERE player = ${player} AND rest_until <= ${now} AND (kind, subject) = (
        SELECT kind, subject FROM outbox WHERE player = ${player} AND rest_until <= ${now} ORDER BY id
      ) ORDER BY id`;
  }

  /** Keeps other interactions from claiming the row until that time, or until the bot restarts. */
  claim(this: Writable<this>, id: number, until: number): void {
    this.run`UPDATE outbox SET rest_until = ${until} WHERE id = ${id}`;
  }

  /**
   * Ends a claim whose sending failed. After its first failure the row can be claimed again at once, and
   * after any later one not until `restUntil`.
   */
  giveBack(this: Writable<this>, id: number, restUntil: number): void {
    this.run`
      UPDATE outbox SET rest_until = iif(failures = 0, 0, ${restUntil}), failures = failures + 1 WHERE id = ${id}`;
  }

  /**
   * An interaction has posted the announcement where the bot can edit it, so the outbox keeps it up to date
   * from now on.
   */
  handOver(this: Writable<this>, id: number): void {
    this.run`UPDATE outbox SET refused = 0, failures = 0, due_at = 0 WHERE id = ${id}`;
  }
}
