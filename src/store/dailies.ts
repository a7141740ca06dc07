import type { ZoneChange } from '../support/calendar.ts';
import type { Entry, GradedDeal, Place, Score } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

export interface Streak {
  readonly day: number;
  readonly length: number;
}

/** A running streak, as the player's latest daily left it. */
export interface RunningStreak extends Score {
  readonly day: number;
  /** When their daily of the day asked about ended. */
  readonly firstEndedAt: number | null;
  /** The latest day whose win is void in that place. */
  readonly voidedDay: number | null;
}

export class Dailies extends Tables {
  get(day: number): GradedDeal | undefined {
    const row = this.sql.get<Stored<GradedDeal>>`
      SELECT deal, difficulty, 'winnable' AS verdict, fair FROM dailies WHERE day = ${day}`;
    return row && { ...row, fair: row.fair === 1 };
  }

  /** The first deal drawn for a day stays. */
  insert(this: Writable<this>, day: number, { deal, difficulty, fair }: GradedDeal): void {
    this.run`
      INSERT OR IGNORE INTO dailies (day, deal, difficulty, fair) VALUES (${day}, ${deal}, ${difficulty}, ${fair})`;
  }

  /** The days before that one whose deal the player has not met, the latest first. */
  missed(player: string, beforeDay: number, limit: number): number[] {
    return this.sql.column<number>`
      SELECT day FROM dailies d
      WHERE day < ${beforeDay} AND NOT EXISTS (SELECT 1 FROM games WHERE player = ${player} AND deal = d.deal)
      ORDER BY day DESC LIMIT ${limit}`;
  }

  /** Says whether the entry is new. */
  enter(this: Writable<this>, place: Place, day: number, player: string): boolean {
    return this
      .run`INSERT OR IGNORE INTO daily_entries (place, day, player) VALUES (${place}, ${day}, ${player})`;
  }

  /** Where a player's daily stands. */
  placesOf(day: number, player: string): Place[] {
    return this.sql.column<Place>`SELECT place FROM daily_entries WHERE player = ${player} AND day = ${day}`;
  }

  entries(place: Place, day: number): Entry[] {
    return this.sql.all<Entry>`
      SELECT g.player, g.name, g.id AS game, g.status, g.advantage, g.rewinds, g.joined, g.activeMs, g.endedAt
      FROM daily_entries e JOIN unvoided_games g USING (place, player, day)
      WHERE e.place = ${place} AND e.day = ${day}`;
  }

  /** The nearest days on either side on which anyone played in a place. */
  neighbours(place: Place, day: number): { before: number | null; after: number | null } | undefined {
    return this.sql.get`
      SELECT (SELECT max(day) FROM daily_entries WHERE place = ${place} AND day < ${day}) AS before,
        (SELECT min(day) FROM daily_entries WHERE place = ${place} AND day > ${day}) AS after`;
  }

  /** The length of the player's streak as that day's game left it, if it ended in time. */
  streak(player: string, day: number): number | undefined {
    return this.sql.value<number>`SELECT length FROM streaks WHERE player = ${player} AND day = ${day}`;
  }

  /** Makes these the player's streaks from a day on, writing only if they differ. */
  replaceStreaks(this: Writable<this>, player: string, firstDay: number, streaks: readonly Streak[]): void {
    const stored = this.sql.all<Streak>`
      SELECT day, length FROM streaks WHERE player = ${player} AND day >= ${firstDay} ORDER BY day`;
    if (JSON.stringify(stored) === JSON.stringify(streaks)) return;
    this.run`DELETE FROM streaks WHERE player = ${player} AND day >= ${firstDay}`;
    for (const { day, length } of streaks) {
      this.run`INSERT INTO streaks (player, day, length) VALUES (${player}, ${day}, ${length})`;
    }
  }

  /** The streaks of those who took part in a place between two days. */
  runningStreaks(place: Place, from: number, to: number, firstDay: number): RunningStreak[] {
    // Beside max(), SQLite takes the bare columns from the same row: the latest.
    return this.sql.all<RunningStreak>`
      SELECT s.player, n.name, max(s.day) AS day, s.length AS score,
        (SELECT ended_at FROM games WHERE player = s.player AND day = ${firstDay}) AS firstEndedAt,
        (SELECT max(day) FROM voids WHERE player = s.player AND place = e.place AND day <= ${to}) AS voidedDay
      FROM daily_entries e
      JOIN streaks s ON s.player = e.player AND s.day BETWEEN ${from} AND ${to}
      JOIN names n ON n.player = e.player AND n.place = e.place
      WHERE e.place = ${place} AND e.day BETWEEN ${from} AND ${to}
      GROUP BY s.player`;
  }

  /** The days in a row, back from that one, on which someone in a place's standings had a clean win. */
  daysWon(place: Place, lastDay: number): number {
    // The plus keeps SQLite from hashing a player in a server that has removed nobody.
    const count = this.sql.value<number>`
      WITH RECURSIVE run (day) AS (
        SELECT ${lastDay} + 1
        UNION ALL
        SELECT day - 1 FROM run WHERE EXISTS (
          SELECT 1 FROM daily_entries e JOIN streaks s USING (player, day) JOIN unvoided_games USING (place, player, day)
          WHERE e.place = ${place} AND e.day = run.day - 1 AND s.length > 0
            AND NOT EXISTS (SELECT 1 FROM removals r WHERE r.place = e.place AND +r.fingerprint = fingerprint(e.player))
        )
      ) SELECT count(*) - 1 FROM run`;
    return count ?? 0;
  }

  zoneChanges(): ZoneChange[] {
    return this.sql.all<ZoneChange>`SELECT day, zone FROM zones ORDER BY day`;
  }

  /** Takes the place of any change from that day on. With no zone, the one before it goes on. */
  planZone(this: Writable<this>, day: number, zone?: string): void {
    this.run`DELETE FROM zones WHERE day >= ${day}`;
    if (zone) this.run`INSERT INTO zones (day, zone) VALUES (${day}, ${zone})`;
  }
}
