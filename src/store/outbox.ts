import type { Place } from './records.ts';
import { Tables, type Writable } from './sql.ts';

/** `subject` is the day for a day's post, the challenge for a card or a podium, and empty for a crown. */
export interface DeliveryKey {
  readonly kind: 'day' | 'card' | 'podium' | 'crown';
  readonly place: Place;
  readonly subject: string;
}

/** Something to do on Discord that no interaction waits for. Once it has a message, it is an edit. */
export interface Delivery extends DeliveryKey {
  readonly channel: string;
  readonly message: string | null;
  /** Null if it was never tried. */
  readonly triedAt: number | null;
  readonly failures: number;
}

/** Enough that a clock set back finds its day already posted. */
const DAYS_KEPT = 7;

export class Outbox extends Tables {
  has({ kind, place, subject }: DeliveryKey): boolean {
    return this.sql
      .exists`SELECT 1 FROM outbox WHERE kind = ${kind} AND place = ${place} AND subject = ${subject}`;
  }

  /** Starts a delivery afresh. With no `dueAt` it waits for a change. */
  put(
    this: Writable<this>,
    { kind, place, subject }: DeliveryKey,
    channel: string,
    message: string | null,
    dueAt: number | null,
  ): void {
    this.run`
      INSERT OR REPLACE INTO outbox (kind, place, subject, channel, message, due_at, changed)
      VALUES (${kind}, ${place}, ${subject}, ${channel}, ${message}, ${dueAt}, 1)`;
  }

  /** Gives a day's post to each working home channel that lacks one and has been active since that day. */
  planDay(this: Writable<this>, day: number, activeSince: number, now: number, place: Place | null): void {
    this.run`
      INSERT OR IGNORE INTO outbox (kind, place, subject, channel, due_at)
      SELECT 'day', place, ${String(day)}, channel, ${now} FROM homes h
      WHERE place = ifnull(${place}, place) AND channel IS NOT NULL AND active_day >= ${activeSince}
        AND NOT EXISTS (SELECT 1 FROM troubles t WHERE t.place = h.place AND part = 'channel')`;
  }

  /** What a message shows has changed. Its edit comes no sooner than `gapMs` after the last. */
  markChanged(this: Writable<this>, { kind, place, subject }: DeliveryKey, now: number, gapMs: number): void {
    this.run`
      UPDATE outbox SET changed = 1,
        due_at = iif(failures > 0, due_at, max(${now}, min(ifnull(tried_at, 0), ${now}) + ${gapMs}))
      WHERE kind = ${kind} AND place = ${place} AND subject = ${subject} AND NOT refused`;
  }

  /** Tries a post again, refused or not, in that channel. There it is looked for first, as after any try. */
  revive(this: Writable<this>, { kind, place, subject }: DeliveryKey, channel: string, now: number): boolean {
    return this.run`
      UPDATE outbox SET refused = 0, failures = 0, changed = 1, due_at = ${now},
        message = iif(channel = ${channel}, message, NULL), channel = ${channel}
      WHERE kind = ${kind} AND place = ${place} AND subject = ${subject}`;
  }

  hasDue(now: number): boolean {
    return this.sql.exists`SELECT 1 FROM outbox WHERE due_at <= ${now}`;
  }

  /** The deliveries that are longest due, as they were before this try. They stay due until they are settled. */
  take(this: Writable<this>, now: number, limit: number): Delivery[] {
    const deliveries = this.sql.all<Delivery>`
      SELECT kind, place, subject, channel, message, tried_at AS triedAt, failures FROM outbox
      WHERE due_at <= ${now} ORDER BY due_at LIMIT ${limit}`;
    for (const { kind, place, subject } of deliveries) {
      this.run`
        UPDATE outbox SET tried_at = ${now}, changed = 0
        WHERE kind = ${kind} AND place = ${place} AND subject = ${subject}`;
    }
    return deliveries;
  }

  /** It stays due only if it changed while under way. Like the next two, this spares one that was started afresh. */
  finish(this: Writable<this>, { kind, place, subject, channel }: Delivery, message: string | null): void {
    this.run`
      UPDATE outbox SET message = ${message}, failures = 0, due_at = iif(changed, due_at, NULL)
      WHERE kind = ${kind} AND place = ${place} AND subject = ${subject} AND channel = ${channel}
        AND tried_at IS NOT NULL`;
  }

  postpone(this: Writable<this>, { kind, place, subject, channel }: Delivery, dueAt: number): void {
    this.run`
      UPDATE outbox SET failures = failures + 1, due_at = ${dueAt}
      WHERE kind = ${kind} AND place = ${place} AND subject = ${subject} AND channel = ${channel}
        AND tried_at IS NOT NULL`;
  }

  abandon(this: Writable<this>, { kind, place, subject, channel }: Delivery): void {
    this.run`
      UPDATE outbox SET refused = 1, due_at = NULL
      WHERE kind = ${kind} AND place = ${place} AND subject = ${subject} AND channel = ${channel}
        AND tried_at IS NOT NULL`;
  }

  dropOldDays(this: Writable<this>, place: Place): void {
    this.run`
      DELETE FROM outbox WHERE kind = 'day' AND place = ${place} AND subject IN (
        SELECT subject FROM outbox WHERE kind = 'day' AND place = ${place}
        ORDER BY subject DESC LIMIT -1 OFFSET ${DAYS_KEPT}
      )`;
  }
}
