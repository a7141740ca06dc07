import type { Place, Score } from './records.ts';
import type { Sql } from './sql.ts';

/** One leaderboard: what is counted, where, and over which week, month or all time. */
export interface Sheet {
  readonly place: Place;
  readonly tally: string;
  readonly period: string;
}

export class Scores {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  add({ place, tally, period }: Sheet, player: string, gain: number): void {
    this.#sql.run`
      INSERT INTO scores (player, place, tally, period, score)
      VALUES (${player}, ${place}, ${tally}, ${period}, ${gain})
      ON CONFLICT DO UPDATE SET score = score + excluded.score`;
  }

  /** Clears a place's scores: everyone's, or one player's. */
  clear(place: Place, player: string | null): void {
    if (player) this.#sql.run`DELETE FROM scores WHERE player = ${player} AND place = ${place}`;
    else this.#sql.run`DELETE FROM scores WHERE place = ${place}`;
  }

  page({ place, tally, period }: Sheet, offset: number, limit: number): Score[] {
    // The inner query skips along the index alone; only the rows shown look up a name.
    return this.#sql.all<Score>`
      SELECT s.player, n.name, s.score FROM (
        SELECT player, score FROM scores WHERE place = ${place} AND tally = ${tally} AND period = ${period}
        ORDER BY score DESC, player LIMIT ${limit} OFFSET ${offset}
      ) s JOIN names n ON n.player = s.player AND n.place = ${place}
      ORDER BY s.score DESC, s.player`;
  }

  of({ place, tally, period }: Sheet, player: string): Score | undefined {
    return this.#sql.get<Score>`
      SELECT player, name, score FROM scores JOIN names USING (player, place)
      WHERE player = ${player} AND place = ${place} AND tally = ${tally} AND period = ${period}`;
  }

  countAbove({ place, tally, period }: Sheet, score: number): number {
    return (
      this.#sql.value<number>`
        SELECT count(*) FROM scores
        WHERE place = ${place} AND tally = ${tally} AND period = ${period} AND score > ${score}` ?? 0
    );
  }
}
