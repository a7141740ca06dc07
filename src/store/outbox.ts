import type { Place } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

/** Each kind of post says what its subject is. */
export interface DeliveryKey {
  readonly kind: string;
  readonly place: Place;
  readonly subject: string;
  readonly channel: string;
}

/** Something to do on Discord that no interaction waits for. Once it has a message, it is an edit. */
export interface Delivery extends DeliveryKey {
  readonly id: number;
  /** It is null unless the post is an announcement; see announcements.ts. */
  readonly event: string | null;
  readonly message: string | null;
  /** The digest of what the message says now, if that is known. */
  readonly digest: string | null;
  /** It may have been posted, though its message is not known. */
  readonly maybeSent: boolean;
  /** When the bot last made this post. */
  readonly postedAt: number | null;
  /** An erasure has yet to reach the message, so it is edited however old it is. */
  readonly isErasing: boolean;
  readonly failures: number;
}

/** When a delivery is next looked at: at `dueAt`, or after a change but not before `restUntil`. */
export interface Schedule {
  readonly dueAt: number | null;
  readonly restUntil: number;
  readonly failures: number;
}

/** The queue of deliveries. outdating.ts marks the ones that have changed. */
export class Outbox extends Tables {
  /** Gives the post on that subject that was added last. */
  latest(kind: string, subject: string): Pick<Delivery, 'id' | 'channel' | 'message'> | undefined {
    return this.sql.get`
      SELECT id, channel, message FROM outbox WHERE kind = ${kind} AND subject = ${subject} ORDER BY id DESC LIMIT 1`;
  }

  isTracked(message: string): boolean {
    return this.sql.exists`SELECT 1 FROM outbox WHERE message = ${message}`;
  }

  /** Takes on a message that an interaction posted. The older ones on its subject are looked at with it. */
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

  /** An answer has changed one message on a subject, and no trigger can tell that its other copies are behind. */
  markOthers(this: Writable<this>, kind: string, subject: string, message: string): void {
    this.run`
      UPDATE outbox SET changed = 1, digest = NULL WHERE kind = ${kind} AND subject = ${subject} AND message != ${message}`;
  }

  /** Has it looked at now, even if it was refused, and plans it if there is none. */
  request(this: Writable<this>, key: DeliveryKey): void {
    const { kind, place, subject, channel } = key;
    const isKnown = this.run`
      UPDATE outbox SET refused = 0, failures = 0, changed = 1, rest_until = 0
      WHERE kind = ${kind} AND place = ${place} AND subject = ${subject} AND channel = ${channel}`;
    if (isKnown) return;
    this.run`
      INSERT INTO outbox (kind, place, subject, channel, due_at) VALUES (${kind}, ${place}, ${subject}, ${channel}, 0)`;
  }

  /** Tries again everything in a place that has failed. */
  revive(this: Writable<this>, place: Place): void {
    this.run`
      UPDATE outbox SET refused = 0, failures = 0, changed = 1, rest_until = 0
      WHERE place = ${place} AND player IS NULL AND (refused OR failures > 0)`;
  }

  noteThread(this: Writable<this>, channel: string): void {
    this.run`INSERT OR IGNORE INTO threads (channel) VALUES (${channel})`;
  }

  hasFailedIn(place: Place, thread: string): boolean {
    return this.sql.exists`
      SELECT 1 FROM threads CROSS JOIN outbox USING (channel)
      WHERE channel = ${thread} AND place = ${place} AND failures > 0 AND due_at > 0 AND NOT refused`;
  }

  /** Tries again at once what has failed in a thread, and would be tried later. */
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

  /** New posts first, and then the longest due. */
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

  /** It stays due until it is settled, and a change from now on has it looked at once more. */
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

  /** A request that failed may have been carried out, so what the message says is then unknown. */
  schedule(this: Writable<this>, { id }: Delivery, { dueAt, restUntil, failures }: Schedule): void {
    this.run`
      UPDATE outbox SET due_at = ${dueAt}, rest_until = ${restUntil}, failures = ${failures},
        digest = iif(${failures} > 0, NULL, digest), erasing = erasing AND (changed OR ${failures} > 0)
      WHERE id = ${id}`;
  }

  expire(this: Writable<this>, { id }: Delivery, now: number): void {
    this
      .run`UPDATE outbox SET expired_at = ${now}, due_at = NULL, failures = 0 WHERE id = ${id} AND NOT erasing`;
  }

  abandon(this: Writable<this>, { id }: Delivery): void {
    this.run`UPDATE outbox SET refused = 1, rest_until = 0 WHERE id = ${id}`;
  }

  /** A channel's announcement leaves an empty row behind, which keeps the same event from being announced again. */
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

  /** For a start, which may be on a restored backup, and for a clock that has gone back. */
  distrustPast(this: Writable<this>, now: number): void {
    this.run`UPDATE outbox SET maybe_sent = 1 WHERE message IS NULL AND expired_at IS NULL`;
    this.run`UPDATE outbox SET expired_at = NULL, changed = 1 WHERE expired_at > ${now}`;
    // These were under way.
    this.run`UPDATE outbox SET digest = NULL WHERE due_at = 0`;
    this.run`UPDATE outbox SET due_at = 0, rest_until = 0 WHERE rest_until > ${now}`;
  }
}
