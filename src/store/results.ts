import { type GameRow, toGame } from './games.ts';
import type { Game, Place, SettledGame } from './records.ts';
import type { Writable } from './sql.ts';
import { Tables } from './sql.ts';

type SettledRow = [
  Place,
  Game['origin'],
  Game['difficulty'],
  Game['verdict'],
  Game['status'],
  Game['advantage'],
  touched: number,
  activeMs: number,
  rewinds: number,
  Game['deal'],
  Game['day'],
  Game['endedAt'],
  settledAt: number,
];

function toSettled(row: SettledRow): SettledGame {
  const [place, origin, difficulty, verdict, status, advantage, touched, activeMs, rewinds, ...rest] = row;
  const [deal, day, endedAt, settledAt] = rest;
  return {
    place,
    origin,
    difficulty,
    verdict,
    status,
    advantage,
    touched: touched === 1,
    activeMs,
    rewinds,
    deal,
    day,
    endedAt,
    settledAt,
  };
}

export type DailyResult = Pick<Game, 'origin' | 'status' | 'advantage'> & { day: number; endedAt: number };

/**
 * Reads a player's past games. A long list is fetched as one JSON text, since the driver takes longer to hand
 * over thousands of rows than SQLite takes to find them.
 */
export class Results extends Tables {
  /** Says whether one of the player's games ended, or had its first hint, at that moment. */
  isTaken(player: string, time: number): boolean {
    return this.sql.exists`
      SELECT 1 FROM games WHERE player = ${player} AND ended_at = ${time}
      UNION ALL SELECT 1 FROM hints WHERE player = ${player} AND taken_at = ${time}`;
  }

  noteHint(this: Writable<this>, { id, player }: Game, time: number): void {
    this.run`INSERT OR IGNORE INTO hints (game, player, taken_at) VALUES (${id}, ${player}, ${time})`;
  }

  /** Says whether the player had won a game before that time, not counting practice. */
  hasWonBefore(player: string, time: number): boolean {
    return this.sql.exists`
      SELECT 1 FROM games WHERE player = ${player} AND ended_at < ${time} AND status = 'won' AND origin != 'practice'`;
  }

  /**
   * Gives a player's settled games, in the order that they were settled. A game is settled by its first hint,
   * even if it is still open, or else by its end. Games that ended before `since` are left out, unless they
   * are on the deal `onDeal`.
   */
  settled(player: string, since = 0, onDeal = ''): SettledGame[] {
    const json = this.sql.value<string>`
      SELECT json_group_array(json_array(
        place, origin, difficulty, verdict, status, taint, touched, active_ms, rewinds, deal, day, ended_at, settled_at
      )) FROM (
        SELECT place, origin, difficulty, verdict, status, taint, touched, active_ms, rewinds, deal, day, ended_at,
          ifnull(iif(taint = 'hint', (SELECT taken_at FROM hints WHERE game = id), NULL), ended_at) AS settled_at
        FROM games INDEXED BY games_by_end
        WHERE player = ${player} AND ended_at IS NOT NULL AND (ended_at >= ${since} OR deal = ${onDeal})
        UNION ALL
        SELECT place, origin, difficulty, verdict, status, taint, touched, active_ms, rewinds, deal, day, ended_at, taken_at
        FROM games g INDEXED BY games_open JOIN hints ON game = id WHERE g.player = ${player} AND status = 'open'
      )`;
    const rows: SettledRow[] = JSON.parse(json ?? '[]');
    return rows.map(toSettled).sort((a, b) => a.settledAt - b.settledAt);
  }

  /** Gives the dailies of earlier days that the player has moved in and left open. */
  unfinished(player: string, today: number): Game[] {
    return this.sql.all<GameRow>`
      SELECT games.* FROM unfinished_dailies u JOIN games ON games.rowid = game
      WHERE u.player = ${player} AND u.day < ${today}`.map(toGame);
  }

  /**
   * Gives the end time of each clean win that the player has in a place's dailies and challenges, wherever
   * the game began.
   */
  cleanEntries(place: Place, player: string): number[] {
    return this.sql.column<number>`
      SELECT ended_at FROM games WHERE status = 'won' AND taint IS NULL AND rowid IN (
        SELECT g.rowid FROM daily_entries e JOIN games g USING (player, day)
        WHERE e.player = ${player} AND +e.place = ${place}
        UNION
        SELECT g.rowid FROM challenge_entries e JOIN challenges c ON c.id = e.challenge JOIN games g ON g.id = e.game
        WHERE e.player = ${player} AND c.place = ${place}
      )`;
  }

  /** Finds a game by the time of its end. No two games of one player end in the same millisecond. */
  endingAt(player: string, endedAt: number): Game | undefined {
    const row = this.sql.get<GameRow>`SELECT * FROM games WHERE player = ${player} AND ended_at = ${endedAt}`;
    return row && toGame(row);
  }

  /**
   * Gives the player's settled dailies from a day on. For a hinted one, `endedAt` is the time of the hint,
   * since that is when the streak ended.
   */
  dailies(player: string, firstDay: number): DailyResult[] {
    return this.sql.all<DailyResult>`
      SELECT day, origin, status, taint AS advantage, ifnull(taken_at, ended_at) AS endedAt
      FROM games g INDEXED BY one_daily_game LEFT JOIN hints ON game = id
      WHERE g.player = ${player} AND day >= ${firstDay} AND endedAt IS NOT NULL ORDER BY day`;
  }

  /**
   * Gives a page of the player's history, the latest first: the touched games that have ended, and the
   * dailies before that day that were left open.
   */
  latest(player: string, beforeDay: number, offset: number, limit: number): Game[] {
    return this.sql.all<GameRow>`
      SELECT games.* FROM (
        SELECT rowid AS game, ended_at AS time FROM games WHERE player = ${player} AND ended_at IS NOT NULL AND touched
        UNION ALL
        SELECT game, acted_at FROM unfinished_dailies WHERE player = ${player} AND day < ${beforeDay}
        ORDER BY time DESC LIMIT ${limit} OFFSET ${offset}
      ) JOIN games ON games.rowid = game ORDER BY time DESC`.map(toGame);
  }

  /** Counts the games that `latest` lists. */
  count(player: string, beforeDay: number): number {
    const count = this.sql.value<number>`
      SELECT (SELECT count(*) FROM games WHERE player = ${player} AND ended_at IS NOT NULL AND touched) + count(*)
      FROM unfinished_dailies WHERE player = ${player} AND day < ${beforeDay}`;
    return count ?? 0;
  }
}
