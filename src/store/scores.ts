import type { Place, Score } from './records.ts';
import { Tables, type Writable } from './sql.ts';

/**
 * Names one leaderboard. `tally` is what it counts, such as `points`. `period` is a span and its first day,
 * such as `week:20000`, or `all:0` for the whole season.
 */
export interface LeaderboardKey {
  readonly place: Place;
  /** The season's start, which is zero for the first. */
  readonly season: number;
  readonly tally: string;
  readonly period: string;
}

export interface Gain extends LeaderboardKey {
  readonly score: number;
}

const keyOf = ({ season, tally, period }: LeaderboardKey): string => `${season} ${tally} ${period}`;

export class Scores extends Tables {
  add(this: Writable<this>, player: string, { place, season, tally, period, score }: Gain): void {
    this.run`
      INSERT INTO scores (player, place, season, tally, period, score)
      VALUES (${player}, ${place}, ${season}, ${tally}, ${period}, ${score})
      ON CONFLICT DO UPDATE SET score = score + excluded.score`;
  }

  /** Makes a player's scores in a place the sum of these gains, writing only what differs. */
  replace(this: Writable<this>, place: Place, player: string, gains: readonly Gain[]): void {
    const stored = this.sql.all<Gain>`
      SELECT place, season, tally, period, -score AS score FROM scores WHERE player = ${player} AND place = ${place}`;
    const differences = new Map<string, Gain>();
    for (const gain of [...stored, ...gains]) {
      const key = keyOf(gain);
      differences.set(key, { ...gain, score: gain.score + (differences.get(key)?.score ?? 0) });
    }
    for (const difference of differences.values()) if (difference.score !== 0) this.add(player, difference);
    this.run`DELETE FROM scores WHERE player = ${player} AND place = ${place} AND score = 0`;
  }

  page({ place, season, tally, period }: LeaderboardKey, offset: number, limit: number): Score[] {
    // The inner query reads only the index, so that names are looked up only for the rows on the page.
    return this.sql.all<Score>`
      SELECT s.player, name, username, avatar, s.score FROM (
        SELECT player, score FROM scores
        WHERE place = ${place} AND season = ${season} AND tally = ${tally} AND period = ${period}
        ORDER BY score DESC, player LIMIT ${limit} + 0 OFFSET ${offset} + 0
      ) s JOIN names n ON n.player = s.player AND n.place = ${place}
      ORDER BY s.score DESC, s.player`;
  }

  of({ place, season, tally, period }: LeaderboardKey, player: string): Score | undefined {
    return this.sql.get<Score>`
      SELECT player, name, username, avatar, score FROM scores JOIN names USING (player, place)
      WHERE player = ${player} AND place = ${place} AND season = ${season} AND tally = ${tally} AND period = ${period}`;
  }

  countAbove({ place, season, tally, period }: LeaderboardKey, score: number): number {
    return (
      this.sql.value<number>`
        SELECT count(*) FROM scores
        WHERE place = ${place} AND season = ${season} AND tally = ${tally} AND period = ${period}
          AND score > ${score}` ?? 0
    );
  }

  /** Gives each week in which nobody had more points than the player, in one place or in any. */
  weeksLed(player: string, place: Place | null): LeaderboardKey[] {
    return this.sql.all<LeaderboardKey>`
      SELECT place, season, tally, period FROM scores own
      WHERE player = ${player} AND place = ifnull(${place}, place) AND tally = 'points' AND period LIKE 'week:%'
        AND NOT EXISTS (
          SELECT 1 FROM scores
          WHERE (place, season, tally, period) = (own.place, own.season, own.tally, own.period) AND score > own.score
        )`;
  }

  /** Gives at most that many of the players who have scored in a season. */
  playersIn(place: Place, season: number, limit: number): string[] {
    return this.sql.column<string>`
      SELECT DISTINCT player FROM scores WHERE place = ${place} AND season = ${season} LIMIT ${limit} + 0`;
  }

  /**
   * Gives two scores for each player who scored in the `recent` period: their total now, and their total
   * before it.
   */
  gainers({ place, season, tally, period }: LeaderboardKey, recent: string): [now: number, before: number][] {
    const json = this.sql.value<string>`
      SELECT json_group_array(json_array(whole.score, whole.score - part.score))
      FROM scores part CROSS JOIN scores whole USING (player, place, season, tally)
      WHERE place = ${place} AND season = ${season} AND tally = ${tally}
        AND part.period = ${recent} AND whole.period = ${period}`;
    return JSON.parse(json ?? '[]');
  }

  /**
   * Plans a recount of a place's scores and streaks, from its first player on. With no place, it plans one
   * for every place.
   */
  planRecount(this: Writable<this>, place: Place | null): void {
    if (place) this.run`INSERT OR REPLACE INTO recounts VALUES (${place}, '')`;
    else this.run`INSERT OR REPLACE INTO recounts SELECT DISTINCT place, '' FROM names`;
  }

  /** Gives that place if it is being recounted. With no place, it gives any one that is. */
  recounting(place: Place | null): Place | undefined {
    return this.sql.value<Place>`SELECT place FROM recounts WHERE place = ifnull(${place}, place) LIMIT 1`;
  }

  /** Moves a place's recount on to its next player, and ends it if there is none. */
  nextToRecount(this: Writable<this>, place: Place): string | undefined {
    const player = this.sql.value<string>`
      SELECT player FROM names
      WHERE place = ${place} AND player > (SELECT player FROM recounts WHERE place = ${place})
      ORDER BY player LIMIT 1`;
    if (player === undefined) this.run`DELETE FROM recounts WHERE place = ${place}`;
    else this.run`UPDATE recounts SET player = ${player} WHERE place = ${place}`;
    return player;
  }
}
