import { type GameRow, toGame } from './games.ts';
import type { Finish, Game, Place, Win } from './records.ts';
import type { Writable } from './sql.ts';
import { Tables } from './sql.ts';

type FinishRow = [
  Place,
  Game['origin'],
  Game['difficulty'],
  Game['verdict'],
  Game['status'],
  Game['advantage'],
  number,
  number,
];
type WinRow = [Game['deal'], Game['origin'], Game['difficulty'], Game['advantage'], Game['day'], number];

export type DailyResult = Pick<Game, 'origin' | 'status' | 'advantage'> & { day: number; endedAt: number };

const END_OF_TIME = Number.MAX_SAFE_INTEGER;

/**
 * Ended games. Long lists come as one JSON text, since the driver takes longer to hand over
 * thousands of rows than SQLite to find them.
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

  /** Practice aside. */
  hasWonBefore(player: string, time: number): boolean {
    return this.sql.exists`
      SELECT 1 FROM games WHERE player = ${player} AND ended_at < ${time} AND status = 'won' AND origin != 'practice'`;
  }

  /** In the order that they were settled: by their first hint, even if they are still open, or else by their end. */
  settled(player: string, before = END_OF_TIME): Finish[] {
    const json = this.sql.value<string>`
      SELECT json_group_array(
        json_array(place, origin, difficulty, verdict, status, taint, touched, active_ms) ORDER BY settled_at
      ) FROM (
        SELECT place, origin, difficulty, verdict, status, taint, touched, active_ms,
          ifnull(iif(taint = 'hint', (SELECT taken_at FROM hints WHERE game = id), NULL), ended_at) AS settled_at
        FROM games INDEXED BY games_ended WHERE player = ${player} AND ended_at IS NOT NULL
        UNION ALL
        SELECT place, origin, difficulty, verdict, status, taint, touched, active_ms, taken_at
        FROM games g INDEXED BY games_open JOIN hints ON game = id WHERE g.player = ${player} AND status = 'open'
      ) WHERE settled_at < ${before}`;
    const rows: FinishRow[] = JSON.parse(json ?? '[]');
    return rows.map(([place, origin, difficulty, verdict, status, advantage, touched, activeMs]) => {
      return { place, origin, difficulty, verdict, status, advantage, touched: touched === 1, activeMs };
    });
  }

  /** A player's wins in a place, in order. Before `since`, only those on that deal are given. */
  wins(place: Place, player: string, since = 0, upTo = END_OF_TIME, onDeal = ''): Win[] {
    const json = this.sql.value<string>`
      SELECT json_group_array(json_array(deal, origin, difficulty, taint, day, ended_at) ORDER BY ended_at)
      FROM games INDEXED BY games_won
      WHERE place = ${place} AND player = ${player} AND status = 'won' AND ended_at <= ${upTo}
        AND (ended_at >= ${since} OR deal = ${onDeal})`;
    const rows: WinRow[] = JSON.parse(json ?? '[]');
    return rows.map(([deal, origin, difficulty, advantage, day, endedAt]) => {
      return { deal, origin, difficulty, advantage, day, endedAt };
    });
  }

  /** When each of a player's clean wins in a place's dailies and challenges ended, wherever it began. */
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

  /** No two of a player's games end at the same moment. */
  endingAt(player: string, endedAt: number): Game | undefined {
    const row = this.sql.get<GameRow>`SELECT * FROM games WHERE player = ${player} AND ended_at = ${endedAt}`;
    return row && toGame(row);
  }

  /** A hint ends a daily's part in the streak, so its time stands for the game's end. */
  dailies(player: string, firstDay: number): DailyResult[] {
    return this.sql.all<DailyResult>`
      SELECT day, origin, status, taint AS advantage, ifnull(taken_at, ended_at) AS endedAt
      FROM games g INDEXED BY one_daily_game LEFT JOIN hints ON game = id
      WHERE g.player = ${player} AND day >= ${firstDay} AND endedAt IS NOT NULL ORDER BY day`;
  }

  /** The games that a player has played and ended, and the dailies left open before that day, the latest first. */
  latest(player: string, beforeDay: number, offset: number, limit: number): Game[] {
    return this.sql.all<GameRow>`
      SELECT games.* FROM (
        SELECT rowid AS game, ended_at AS time FROM games WHERE player = ${player} AND ended_at IS NOT NULL AND touched
        UNION ALL
        SELECT rowid, acted_at FROM games INDEXED BY games_open
        WHERE player = ${player} AND status = 'open' AND day < ${beforeDay} AND touched
        ORDER BY time DESC LIMIT ${limit} OFFSET ${offset}
      ) JOIN games ON games.rowid = game ORDER BY time DESC`.map(toGame);
  }

  /** Counts the same games. */
  count(player: string, beforeDay: number): number {
    const count = this.sql.value<number>`
      SELECT (SELECT count(*) FROM games WHERE player = ${player} AND ended_at IS NOT NULL AND touched) + count(*)
      FROM games INDEXED BY games_open WHERE player = ${player} AND status = 'open' AND day < ${beforeDay} AND touched`;
    return count ?? 0;
  }
}
