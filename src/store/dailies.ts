import { DAY } from '../support/clock.ts';
import type { Entry, GradedDeal, Place, Score } from './records.ts';
import type { Sql } from './sql.ts';

export class Dailies {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  get(day: number): GradedDeal | undefined {
    return this.#sql.get<GradedDeal>`
      SELECT deal, difficulty, 'winnable' AS verdict FROM dailies WHERE day = ${day}`;
  }

  insert(day: number, { deal, difficulty }: GradedDeal): void {
    this.#sql.run`INSERT INTO dailies (day, deal, difficulty) VALUES (${day}, ${deal}, ${difficulty})`;
    this.#sql.run`DELETE FROM spent_dailies WHERE day < ${day}`;
  }

  /** Remembers, past an erasure, that the player has seen that day's deal. */
  markSpent(day: number, player: string): void {
    this.#sql
      .run`INSERT OR IGNORE INTO spent_dailies (day, fingerprint) VALUES (${day}, fingerprint(${player}))`;
  }

  isSpent(day: number, player: string): boolean {
    return this.#sql
      .exists`SELECT 1 FROM spent_dailies WHERE day = ${day} AND fingerprint = fingerprint(${player})`;
  }

  enter(place: Place, day: number, player: string): void {
    this.#sql
      .run`INSERT OR IGNORE INTO daily_entries (place, day, player) VALUES (${place}, ${day}, ${player})`;
  }

  /** A place's games on a day's deal, without those that ended after the day. */
  entries(place: Place, day: number): Entry[] {
    return this.#sql.all<Entry>`
      SELECT e.player, n.name, g.status, g.taint, g.rewinds, g.joined, g.active_ms AS activeMs
      FROM daily_entries e
      JOIN games g ON g.player = e.player AND g.day = e.day
      JOIN names n ON n.player = e.player AND n.place = e.place
      WHERE e.place = ${place} AND e.day = ${day} AND ifnull(g.ended_at, 0) < ${(day + 1) * DAY}`;
  }

  /** The length of the player's streak as that day's game left it, if it ended within the day. */
  streak(player: string, day: number): number | undefined {
    return this.#sql.value<number>`SELECT length FROM streaks WHERE player = ${player} AND day = ${day}`;
  }

  setStreak(player: string, day: number, length: number): void {
    this.#sql.run`INSERT INTO streaks (player, day, length) VALUES (${player}, ${day}, ${length})`;
  }

  clearStreaks(): void {
    this.#sql.run`DELETE FROM streaks`;
  }

  /** The running streaks of those who took part in a place today or yesterday, counted from `firstDay`. */
  runningStreaks(place: Place, today: number, firstDay: number): Score[] {
    // Beside max(), SQLite takes the bare columns from the same row: today's, if there is one.
    return this.#sql.all<Score>`
      SELECT player, name, score FROM (
        SELECT s.player, n.name, max(s.day), min(s.length, s.day - ${firstDay} + 1) AS score
        FROM daily_entries e
        JOIN streaks s ON s.player = e.player AND s.day BETWEEN ${today - 1} AND ${today}
        JOIN names n ON n.player = e.player AND n.place = e.place
        WHERE e.place = ${place} AND e.day BETWEEN ${today - 1} AND ${today}
        GROUP BY s.player
      ) WHERE score > 0`;
  }

  /** Whether anyone in a place's standings kept their streak on that day. */
  wasWon(place: Place, day: number): boolean {
    return this.#sql.exists`
      SELECT 1 FROM daily_entries e JOIN streaks s USING (player, day)
      WHERE e.place = ${place} AND e.day = ${day} AND s.length > 0`;
  }
}
