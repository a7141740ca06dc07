import type { Place } from './records.ts';
import { Tables, type Writable } from './sql.ts';

/** The outbox's rows for the days' posts. */
export class DayPosts extends Tables {
  /**
   * Queues a day's post for each home channel that works, lacks that post, and has been active since
   * `activeSince`. A post for a single place is queued in the middle of the day, when a restored backup may
   * have forgotten that it was sent. So it is marked `maybe_sent`, and the bot looks for it first.
   */
  plan(this: Writable<this>, day: number, activeSince: number, place: Place | null): void {
    this.run`
      INSERT INTO outbox (kind, place, subject, channel, due_at, maybe_sent)
      SELECT 'day', place, ${String(day)}, channel, 0, ${place !== null} FROM homes h
      WHERE place = ifnull(${place}, place) AND channel IS NOT NULL AND active_day >= ${activeSince}
        AND NOT EXISTS (SELECT 1 FROM troubles t WHERE t.place = h.place AND part = 'channel')
        AND NOT EXISTS (
          SELECT 1 FROM outbox o
          WHERE o.place = h.place AND kind = 'day' AND subject = ${String(day)} AND o.channel = h.channel
        )`;
  }

  /** Says whether a place had a post on any day from `from` to the day before `to`. */
  anyPosted(place: Place, from: number, to: number): boolean {
    return this.sql.exists`
      SELECT 1 FROM outbox
      WHERE place = ${place} AND kind = 'day' AND subject >= ${String(from)} AND subject < ${String(to)}
        AND message IS NOT NULL`;
  }

  /**
   * Queues a day's post again if a clock that ran ahead posted it too early. There are two signs of that: it
   * is dated after `postedAfter`, or an earlier day's post has a higher message id, and so was sent later.
   */
  repeatEarly(this: Writable<this>, day: number, postedAfter: number): void {
    this.run`
      UPDATE outbox SET message = NULL, digest = NULL, maybe_sent = 0, refused = 0, due_at = 0
      WHERE kind = 'day' AND subject = ${String(day)} AND message IS NOT NULL AND (
        posted_at > ${postedAfter} OR EXISTS (
          SELECT 1 FROM outbox o WHERE o.place = outbox.place AND o.kind = 'day' AND o.subject < outbox.subject
            AND CAST(o.message AS INTEGER) > CAST(outbox.message AS INTEGER)
        )
      )`;
  }

  abandonIn(this: Writable<this>, place: Place, channel: string): void {
    this.run`UPDATE outbox SET refused = 1 WHERE place = ${place} AND kind = 'day' AND channel = ${channel}`;
  }

  dropBefore(this: Writable<this>, place: Place, day: number): void {
    this.run`DELETE FROM outbox WHERE place = ${place} AND kind = 'day' AND subject < ${String(day)}`;
  }
}
