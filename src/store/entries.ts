import type { Entry, Place } from './records.ts';
import { type Stored, Tables } from './sql.ts';

/**
 * Names one list of standings. For a place's daily, `challenge` is empty. For a challenge, `daily` is zero.
 */
export interface StandingsKey {
  readonly place: Place;
  readonly daily: number;
  readonly challenge: string;
  /** A game that ends at this time or later does not count as finished. */
  readonly closesAt: number;
  /** The close has been stored, and holds whatever the clock says. */
  readonly closed?: boolean;
}

/** The lower `sortKey` is the better result, and equal ones tie. */
export type SortedEntry = Entry & { readonly sortKey: number; readonly late: boolean };

export interface Counts {
  readonly played: number;
  readonly finished: number;
  /** This many finishers did better than the result that was asked about. */
  readonly ahead: number;
}

export interface HeadToHead {
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export interface Trophies {
  readonly duels: number;
  readonly tournaments: number;
}

/**
 * Reads standings. SQLite does the counting and sorting, since fetching all of a big server's rows would hold
 * up every tap.
 */
export class Entries extends Tables {
  counts({ place, daily, challenge, closesAt }: StandingsKey, sortKey = 0): Counts {
    const counts = this.sql.get<Counts>`
      SELECT count(*) AS played, count(*) FILTER (WHERE endedAt < ${closesAt} AND NOT late) AS finished,
        count(*) FILTER (WHERE endedAt < ${closesAt} AND NOT late AND sortKey < ${sortKey}) AS ahead
      FROM ranks WHERE place = ${place} AND daily = ${daily} AND challenge = ${challenge}`;
    return counts ?? { played: 0, finished: 0, ahead: 0 };
  }

  /** Gives the finishers' ids, the best first. */
  finishers({ place, daily, challenge, closesAt }: StandingsKey, offset = 0, limit = -1): string[] {
    // The `+ 0` keeps SQLite from preparing the query again at each call, as it does when a limit is a bare
    // parameter.
    return this.sql.column<string>`
      SELECT player FROM ranks
      WHERE place = ${place} AND daily = ${daily} AND challenge = ${challenge} AND endedAt < ${closesAt} AND NOT late
      ORDER BY sortKey, endedAt, player LIMIT ${limit} + 0 OFFSET ${offset} + 0`;
  }

  /** Gives the players whose game is open, the one who moved last first. */
  playing({ place, daily, challenge }: StandingsKey, limit: number): string[] {
    return this.sql.column<string>`
      SELECT player FROM results
      WHERE place = ${place} AND daily = ${daily} AND challenge = ${challenge} AND status = 'open'
      ORDER BY actedAt DESC, player LIMIT ${limit} + 0`;
  }

  /**
   * Gives one player's entry. A guest has no name in this place, so the one from where they entered is used.
   */
  entry({ place, daily, challenge }: StandingsKey, player: string): SortedEntry | undefined {
    const row = this.sql.get<Stored<SortedEntry>>`
      SELECT r.player, game, status, advantage, rewinds, joined, activeMs, endedAt, sortKey, late,
        n.name, n.username, n.avatar, n.place != r.place AS isGuest
      FROM results r LEFT JOIN names n ON n.player = r.player
        AND n.place = ifnull((SELECT place FROM names WHERE player = r.player AND place = r.place), r.via)
      WHERE r.place = ${place} AND daily = ${daily} AND challenge = ${challenge} AND r.player = ${player}`;
    return row && { ...row, isGuest: row.isGuest === 1, late: row.late === 1 };
  }

  /**
   * Counts the challenges that both had finished by that time, wherever they were played.
   * A pair of games counts once, however many challenges it is entered in.
   */
  headToHead(player: string, rival: string, until: number): HeadToHead {
    const record = this.sql.get<HeadToHead>`
      SELECT total(lead > 0) AS wins, total(lead < 0) AS losses, total(lead = 0) AS ties FROM (
        SELECT DISTINCT mine.game, theirs.game, theirs.sortKey - mine.sortKey AS lead
        FROM challenge_results mine
        JOIN challenge_results theirs ON theirs.challenge = mine.challenge AND theirs.player = ${rival}
        WHERE mine.player = ${player} AND max(mine.finishedAt, theirs.finishedAt) <= ${until}
      )`;
    return record ?? { wins: 0, losses: 0, ties: 0 };
  }

  /** Counts the duels and closed tournaments in which the player beat every other finisher, in a place or anywhere. */
  trophies(player: string, place: Place | null, now: number): Trophies {
    const trophies = this.sql.get<Trophies>`
      SELECT total(named) AS duels, total(NOT named) AS tournaments
      FROM challenge_results mine JOIN challenges c ON c.id = mine.challenge
      WHERE mine.player = ${player} AND (${place} IS NULL OR ${place} IN (c.place, mine.via))
        AND (named OR closed OR closes_at <= ${now}) AND mine.endedAt < ifnull(closes_at, 1e15) AND NOT mine.late
        AND mine.sortKey < (
          SELECT min(sortKey) FROM challenge_results
          WHERE challenge = c.id AND player != ${player} AND endedAt < ifnull(closes_at, 1e15) AND NOT late
        )`;
    return trophies ?? { duels: 0, tournaments: 0 };
  }
}
