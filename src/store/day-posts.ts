import type { Place } from './records.ts';
import { Tables, type Writable } from './sql.ts';

/** The outbox's rows for the days' posts. */
export class DayPosts extends Tables {
  /**
   * Gives a day's post to each working home channel that lacks one and has been active since that day. One for
   * a single place comes in mid-day, and so may repeat a post that a restored backup does not know of.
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

  /** Whether a place had a post on any of the days from `from` up to, but without, `to`. */
  anyPosted(place: Place, from: number, to: number): boolean {
    return this.sql.exists`
      SELECT 1 FROM outbox
      WHERE place = ${place} AND kind = 'day' AND subject >= ${String(from)} AND subject < ${String(to)}
        AND message IS NOT NULL`;
  }

  /**
   * Makes a day's post anew where a clock that was ahead has made it too early: it seems to have been posted
   * after that time, or an earlier day's has come since. Discord's ids rise with time.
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
