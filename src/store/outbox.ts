import type { Place } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

/**
 * Names a post. `subject` is what the post is about, such as a day's number or a challenge's id, as its kind
 * defines.
 */
export interface DeliveryKey {
  readonly kind: string;
  readonly place: Place;
  readonly subject: string;
  readonly channel: string;
}

/**
 * One row of the outbox: a post that the bot sends with nobody asking. Once it has a `message`, the work is
 * to edit that.
 */
export interface Delivery extends DeliveryKey {
  readonly id: number;
  /** The event is null unless the post is an announcement; see announcements.ts. */
  readonly event: string | null;
  readonly message: string | null;
  /** A hash of what the message says now, if that is known. An edit that would say the same is skipped. */
  readonly digest: string | null;
  /** The post may already have been sent, as before a crash, so the bot looks for it in the channel first. */
  readonly maybeSent: boolean;
  /** The time at which the message was posted. Edits do not change it. */
  readonly postedAt: number | null;
  /** The message still names a player who has erased their data, so it is edited however old it is. */
  readonly isErasing: boolean;
  readonly failures: number;
}

/**
 * A delivery is next looked at when `dueAt` comes. If it changes sooner, it is looked at then, but not before
 * `restUntil`.
 */
export interface Schedule {
  readonly dueAt: number | null;
  readonly restUntil: number;
  readonly failures: number;
}

/**
 * The queue of deliveries. The triggers in outdating.ts mark a row as `changed` when its post may be out of
 * date.
 */
export class Outbox extends Tables {
  /** Gives the post on that subject that was added last. */
  latest(kind: string, subject: string): Pick<Delivery, 'id' | 'channel' | 'message'> | undefined {
    return this.sql.get`
      SELECT id, channel, message FROM outbox WHERE kind = ${kind} AND subject = ${subject} ORDER BY id DESC LIMIT 1`;
  }

  isTracked(message: string): boolean {
    return this.sql.exists`SELECT 1 FROM outbox WHERE message = ${message}`;
  }

  /**
   * Adds a message that an interaction has posted. Older posts on the same subject are marked as changed,
   * since the new one may replace them.
   */
  track(
    this: Writable<this>,
    { kind, place, subject, channel }: DeliveryKey,
    message: string,
    digest: string | null,
    now: number,
    isDue: boolean,
  ): void {
    this.run`UPDATE outbox SET changed = 1 WHERE kind = ${kind} AND subject = ${subject}`;
    this.run`
      INSERT OR IGNORE INTO outbox (kind, place, subject, channel, message, digest, posted_at, changed)
      VALUES (${kind}, ${place}, ${subject}, ${channel}, ${message}, ${digest}, ${now}, ${isDue})`;
  }

  /**
   * Marks the other copies of a message that an answer has just edited. No trigger could do that, since it
   * would not know which copy was edited.
   */
  markOthers(this: Writable<this>, kind: string, subject: string, message: string): void {
    this.run`
      UPDATE outbox SET changed = 1, digest = NULL WHERE kind = ${kind} AND subject = ${subject} AND message != ${message}`;
  }

  /** Makes a post due now, even if Discord has refused it. If the outbox has no such post, it is added. */
  request(this: Writable<this>, key: DeliveryKey): void {
    const { kind, place, subject, channel } = key;
    const isKnown = this.run`
      UPDATE outbox SET refused = 0, failures = 0, changed = 1, rest_until = 0
      WHERE kind = ${kind} AND place = ${place} AND subject = ${subject} AND channel = ${channel}`;
    if (isKnown) return;
    this.run`
      INSERT INTO outbox (kind, place, subject, channel, due_at) VALUES (${kind}, ${place}, ${subject}, ${channel}, 0)`;
  }

  /** Tries again everything in a place that has failed, except an announcement that an interaction has claimed. */
  revive(this: Writable<this>, place: Place, now: number): void {
    this.run`
      UPDATE outbox SET refused = 0, failures = 0, changed = 1, rest_until = 0
      WHERE place = ${place} AND player IS NULL AND (refused OR failures > 0)
        AND NOT (event IS NOT NULL AND refused AND rest_until > ${now})`;
  }

  noteThread(this: Writable<this>, channel: string): void {
    this.run`INSERT OR IGNORE INTO threads (channel) VALUES (${channel})`;
  }

  hasFailedIn(place: Place, thread: string): boolean {
    return this.sql.exists`
      SELECT 1 FROM threads CROSS JOIN outbox USING (channel)
      WHERE channel = ${thread} AND place = ${place} AND failures > 0 AND due_at > 0 AND NOT refused`;
  }

  /** Makes the posts that have failed in a thread due now, without waiting for their next try. */
  wake(this: Writable<this>, place: Place, thread: string): void {
    if (!this.hasFailedIn(place, thread)) return;
    this.run`
      UPDATE outbox SET due_at = 0, rest_until = 0
      WHERE channel = ${thread} AND place = ${place} AND failures > 0 AND due_at > 0`;
  }

  get(id: number): Delivery | undefined {
    const row = this.sql.get<Stored<Delivery>>`
      SELECT id, kind, place, subject, event, channel, message, digest, maybe_sent AS maybeSent,
        posted_at AS postedAt, erasing AS isErasing, failures
      FROM outbox WHERE id = ${id}`;
    return row && { ...row, maybeSent: row.maybeSent === 1, isErasing: row.isErasing === 1 };
  }

  /**
   * Gives the deliveries that are due. New posts come before edits and roles, and then those that have waited
   * longest.
   */
  due(now: number, limit: number, except: readonly number[]): Delivery[] {
    return this.sql.column<number>`
      SELECT id FROM outbox WHERE id IN (
        SELECT id FROM outbox WHERE due_at <= ${now} AND NOT refused
        UNION ALL SELECT id FROM outbox WHERE changed AND NOT refused AND rest_until <= ${now}
        EXCEPT SELECT value FROM json_each(${JSON.stringify(except)})
      ) ORDER BY message IS NOT NULL OR kind = 'crown', rest_until, id LIMIT ${limit} + 0`.flatMap(
      (id) => this.get(id) ?? [],
    );
  }

  /**
   * Call this as work on a delivery starts. It stays due until its outcome is stored, so a crash loses
   * nothing. A change that comes during the work marks it again.
   */
  begin(this: Writable<this>, { id }: Delivery): void {
    this.run`UPDATE outbox SET changed = 0, due_at = 0 WHERE id = ${id}`;
  }

  noteSending(this: Writable<this>, { id }: Delivery): void {
    this.run`UPDATE outbox SET maybe_sent = 1 WHERE id = ${id}`;
  }

  noteSent(this: Writable<this>, { id }: Delivery, message: string, digest: string, now: number): void {
    this.run`
      UPDATE OR REPLACE outbox
      SET posted_at = iif(message IS NULL, ${now}, posted_at), message = ${message}, digest = ${digest}
      WHERE id = ${id}`;
  }

  /**
   * Sets when a delivery is next looked at. A failure clears the digest, since a request that seemed to fail
   * may still have changed the message.
   */
  schedule(this: Writable<this>, { id }: Delivery, { dueAt, restUntil, failures }: Schedule): void {
    this.run`
      UPDATE outbox SET due_at = ${dueAt}, rest_until = ${restUntil}, failures = ${failures},
        digest = iif(${failures} > 0, NULL, digest), erasing = erasing AND (changed OR ${failures} > 0)
      WHERE id = ${id}`;
  }

  /** Stops keeping a post up to date. Its row stays, so that an erasure can still reach the message. */
  expire(this: Writable<this>, { id }: Delivery, now: number): void {
    this
      .run`UPDATE outbox SET expired_at = ${now}, due_at = NULL, failures = 0 WHERE id = ${id} AND NOT erasing`;
  }

  /**
   * Stops trying a post until an admin retries it. An unsent announcement can now be claimed by an
   * interaction.
   */
  abandon(this: Writable<this>, { id }: Delivery): void {
    this.run`UPDATE outbox SET refused = 1, rest_until = 0 WHERE id = ${id}`;
  }

  /**
   * Forgets a post. An announcement in a channel leaves an empty row behind, which keeps the same event from
   * being announced again.
   */
  drop(this: Writable<this>, { id }: Pick<Delivery, 'id'>): void {
    this.run`DELETE FROM outbox WHERE id = ${id} AND (event IS NULL OR player IS NOT NULL)`;
    this.run`DELETE FROM named WHERE post = ${id}`;
    this.run`
      UPDATE outbox SET message = NULL, expired_at = 0, due_at = NULL, changed = 0, rest_until = 0, failures = 0, refused = 0
      WHERE id = ${id}`;
  }

  /** Remembers everyone whom the post has ever named, so that their erasure reaches it however old it is. */
  noteNamed(this: Writable<this>, { id }: Delivery, players: readonly string[]): void {
    this.run`
      INSERT OR IGNORE INTO named (post, player)
      SELECT o.id, p.id FROM outbox o, json_each(${JSON.stringify(players)}) CROSS JOIN players p ON p.id = value
      WHERE o.id = ${id}`;
  }

  /**
   * Call this when the bot starts, perhaps from a restored backup, and when the clock goes back. Any unsent
   * post may in fact have been sent, and any time that is stored may be too late. It also ends every claim.
   */
  distrustPast(this: Writable<this>, now: number): void {
    this.run`UPDATE outbox SET maybe_sent = 1 WHERE message IS NULL AND expired_at IS NULL`;
    this.run`UPDATE outbox SET expired_at = NULL, changed = 1 WHERE expired_at > ${now}`;
    // These rows may have been in the middle of an edit, so what their messages say is unknown.
    this.run`UPDATE outbox SET digest = NULL WHERE due_at = 0`;
    this.run`UPDATE outbox SET due_at = 0, rest_until = 0 WHERE rest_until > ${now}`;
  }
}
