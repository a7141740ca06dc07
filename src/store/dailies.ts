import type { DealNumber } from '../engine/deal-number.ts';
import type { ZoneChange } from '../support/calendar.ts';
import type { GradedDeal, Place, Score } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

export interface Streak {
  readonly day: number;
  readonly length: number;
}

/** A running streak, as the player's latest daily left it. */
export interface RunningStreak extends Pick<Score, 'player' | 'score'> {
  readonly day: number;
  /** The time at which their daily of `firstDay` ended, if it has. */
  readonly firstEndedAt: number | null;
  /** The latest day on which their win is void in that place, if there is one. */
  readonly voidedDay: number | null;
}

export class Dailies extends Tables {
  get(day: number): GradedDeal | undefined {
    const row = this.sql.get<Stored<GradedDeal>>`
      SELECT deal, difficulty, 'winnable' AS verdict, fair FROM dailies WHERE day = ${day}`;
    return row && { ...row, fair: row.fair === 1 };
  }

  /** Gives the day whose daily has this deal. That can be tomorrow, since deals are drawn a day ahead. */
  dayOf(deal: DealNumber): number | undefined {
    return this.sql.value<number>`SELECT day FROM dailies WHERE deal = ${deal} ORDER BY day DESC`;
  }

  /** Gives a hash to seed a draw with. Only this database and its backups can make it. */
  secretOf(day: number, attempt: number): string {
    return this.sql.value<string>`SELECT fingerprint(${`daily ${day} ${attempt}`})` ?? '';
  }

  /** Stores a day's deal, unless the day has one already. */
  insert(this: Writable<this>, day: number, { deal, difficulty, fair }: GradedDeal): void {
    this.run`
      INSERT OR IGNORE INTO dailies (day, deal, difficulty, fair) VALUES (${day}, ${deal}, ${difficulty}, ${fair})`;
  }

  /** Gives the days before that one whose deal the player has made no move on, the latest first. */
  missed(player: string, beforeDay: number, limit: number): number[] {
    return this.sql.column<number>`
      SELECT day FROM dailies d
      WHERE day < ${beforeDay} AND NOT EXISTS (
        SELECT 1 FROM games WHERE player = ${player} AND deal = d.deal AND touched AND origin != 'practice'
      )
      ORDER BY day DESC LIMIT ${limit}`;
  }

  /** Enters the player in a place's standings for a day, and says whether they were not in them already. */
  enter(this: Writable<this>, place: Place, day: number, player: string, now: number): boolean {
    return this.run`
      INSERT OR IGNORE INTO daily_entries (place, day, player, entered_at, removed) VALUES (
        ${place}, ${day}, ${player}, ${now},
        EXISTS (SELECT 1 FROM removals WHERE place = ${place} AND fingerprint = fingerprint(${player}))
      )`;
  }

  isEntered(place: Place, day: number, player: string): boolean {
    return this.sql
      .exists`SELECT 1 FROM daily_entries WHERE place = ${place} AND day = ${day} AND player = ${player}`;
  }

  /** Gives each daily's day by its deal. */
  daysByDeal(): Map<DealNumber, number> {
    const json = this.sql.value<string>`SELECT json_group_array(json_array(deal, day)) FROM dailies`;
    return new Map(JSON.parse(json ?? '[]'));
  }

  /** Gives the places whose standings have the player's daily of that day. */
  placesOf(day: number, player: string): Place[] {
    return this.sql.column<Place>`SELECT place FROM daily_entries WHERE player = ${player} AND day = ${day}`;
  }

  /** Gives the nearest earlier and later days on which anyone played the daily in a place. */
  neighbours(place: Place, day: number): { before: number | null; after: number | null } | undefined {
    return this.sql.get`
      SELECT (SELECT max(day) FROM daily_entries WHERE place = ${place} AND day < ${day}) AS before,
        (SELECT min(day) FROM daily_entries WHERE place = ${place} AND day > ${day}) AS after`;
  }

  /**
   * Gives the player's streak after that day's daily. It gives nothing unless that game ended, or had a hint,
   * in time.
   */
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

  /**
   * Gives the latest streak of each player who opened a daily in this place on the days `from` to `to`. With
   * `until`, the end of a season, anything from that time on is ignored.
   */
  runningStreaks(
    place: Place,
    from: number,
    to: number,
    firstDay: number,
    until: number | null,
  ): RunningStreak[] {
    // When a query has max(), SQLite takes its other columns from the row with that maximum: here, the latest
    // day.
    const json = this.sql.value<string>`
      SELECT json_group_array(json_array(player, day, score, firstEndedAt, voidedDay)) FROM (
        SELECT s.player, max(s.day) AS day, s.length AS score,
          (SELECT ended_at FROM games WHERE player = s.player AND day = ${firstDay}) AS firstEndedAt,
          (
            SELECT max(day) FROM voids
            WHERE player = s.player AND place = e.place AND day <= ${to} AND ended_at < ${until ?? Infinity}
          ) AS voidedDay
        FROM daily_entries e
        JOIN streaks s ON s.player = e.player AND s.day BETWEEN ${from} AND ${to}
        WHERE e.place = ${place} AND e.day BETWEEN ${from} AND ${to}
          AND (${until} IS NULL OR max(
            e.entered_at, (
              SELECT ifnull(taken_at, ended_at) FROM games g LEFT JOIN hints ON game = id
              WHERE g.player = s.player AND day = s.day
            )
          ) < ${until})
        GROUP BY s.player
      ) WHERE score > 0`;
    const rows: [string, number, number, number | null, number | null][] = JSON.parse(json ?? '[]');
    return rows.map(([player, day, score, firstEndedAt, voidedDay]) => ({
      player,
      day,
      score,
      firstEndedAt,
      voidedDay,
    }));
  }

  /**
   * Counts the days in a row, back from `lastDay`, on which someone in a place's standings had a clean win.
   */
  daysWon(place: Place, lastDay: number): number {
    const count = this.sql.value<number>`
      WITH RECURSIVE run (day) AS (
        SELECT ${lastDay} + 1
        UNION ALL
        SELECT day - 1 FROM run WHERE EXISTS (
          SELECT 1 FROM daily_ranks r CROSS JOIN streaks s ON s.player = r.player AND s.day = r.daily
          WHERE r.place = ${place} AND r.daily = run.day - 1 AND s.length > 0
        )
      ) SELECT count(*) - 1 FROM run`;
    return count ?? 0;
  }

  /** Says whether the bot was up at any time on that day, or gives undefined if that is not known. */
  wasUp(day: number): boolean | undefined {
    const wasUp = this.sql.value<number>`SELECT was_up FROM uptime WHERE day = ${day}`;
    return wasUp === undefined ? undefined : wasUp === 1;
  }

  daysDown(): number[] {
    return this.sql.column<number>`SELECT day FROM uptime WHERE NOT was_up`;
  }

  /** Notes that the bot is up on that day, and that it was down on any days since it was last up. */
  markUp(this: Writable<this>, day: number): void {
    this.run`
      WITH RECURSIVE since (day) AS (
        SELECT max(day) FROM uptime WHERE was_up AND day < ${day}
        UNION ALL
        SELECT day + 1 FROM since WHERE day < ${day}
      ) INSERT OR IGNORE INTO uptime (day, was_up) SELECT day, 0 FROM since WHERE day IS NOT NULL`;
    this.run`INSERT OR REPLACE INTO uptime (day, was_up) VALUES (${day}, 1)`;
  }

  zoneChanges(): ZoneChange[] {
    return this.sql.all<ZoneChange>`SELECT day, zone FROM zones ORDER BY day`;
  }

  /**
   * Plans a change of time zone, which replaces any planned for that day or later. With no zone, it only
   * cancels those.
   */
  planZone(this: Writable<this>, day: number, zone?: string): void {
    this.run`DELETE FROM zones WHERE day >= ${day}`;
    if (zone) this.run`INSERT INTO zones (day, zone) VALUES (${day}, ${zone})`;
  }
}
