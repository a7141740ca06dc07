import { Tables, type Writable } from './sql.ts';

/**
 * Stores which days and challenges have closed. A close makes a deal's number public, so it must hold even if
 * the clock goes back.
 */
export class Closings extends Tables {
  /** Gives the challenges whose time has run out, and that are not yet closed. */
  dueChallenges(now: number): string[] {
    return this.sql.column<string>`SELECT id FROM challenges WHERE closed = 0 AND closes_at <= ${now}`;
  }

  closeChallenge(this: Writable<this>, id: string): void {
    this.run`UPDATE challenges SET closed = 1 WHERE id = ${id}`;
    this.run`UPDATE challenge_entries SET late = 1 WHERE challenge = ${id} AND finished_at IS NULL`;
  }

  hasClosed(day: number): boolean {
    return this.sql.exists`SELECT 1 FROM closed_days WHERE day = ${day}`;
  }

  /** Gives the first open day, as `closeDaysBefore` last stored it. */
  openDay(): number {
    return this.sql.value<number>`SELECT open_day FROM turned` ?? 0;
  }

  /**
   * Closes the days before `openDay`, but only those that the bot saw or drew a deal for. Otherwise a clock
   * that was a year ahead for a moment would close a whole year of dailies.
   */
  closeDaysBefore(this: Writable<this>, openDay: number): void {
    this.run`
      INSERT OR IGNORE INTO closed_days (day)
      SELECT day FROM (
        SELECT day FROM dailies UNION SELECT day FROM puzzle_days UNION SELECT day FROM uptime WHERE was_up
        UNION SELECT day FROM turned WHERE day > 0
      ) WHERE day < ${openDay}`;
    this.run`UPDATE turned SET open_day = ${openDay}`;
  }

  /** Gives the day that the bot last saw begin. */
  turnedDay(): number {
    return this.sql.value<number>`SELECT day FROM turned` ?? 0;
  }

  noteTurned(this: Writable<this>, day: number): void {
    this.run`UPDATE turned SET day = ${day}`;
  }
}
