import { type GameRow, toGame } from './games.ts';
import type { Finish, Game, Place, Win } from './records.ts';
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
  endsAt(player: string, time: number): boolean {
    return this.sql.exists`SELECT 1 FROM games WHERE player = ${player} AND ended_at = ${time}`;
  }

  /** Practice aside. */
  hasWonBefore(player: string, time: number): boolean {
    return this.sql.exists`
      SELECT 1 FROM games WHERE player = ${player} AND ended_at < ${time} AND status = 'won' AND origin != 'practice'`;
  }

  /** In the order that they ended. */
  finishes(player: string, before = END_OF_TIME): Finish[] {
    const json = this.sql.value<string>`
      SELECT json_group_array(
        json_array(place, origin, difficulty, verdict, status, taint, touched, active_ms) ORDER BY ended_at
      ) FROM games WHERE player = ${player} AND ended_at < ${before}`;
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

  dailies(player: string, firstDay: number): DailyResult[] {
    return this.sql.all<DailyResult>`
      SELECT day, origin, status, taint AS advantage, ended_at AS endedAt FROM games INDEXED BY one_daily_game
      WHERE player = ${player} AND day >= ${firstDay} AND status != 'open' ORDER BY day`;
  }

  /** The games that a player has played and ended, the latest first. */
  latest(player: string, offset: number, limit: number): Game[] {
    return this.sql.all<GameRow>`
      SELECT * FROM games WHERE rowid IN (
        SELECT rowid FROM games WHERE player = ${player} AND ended_at IS NOT NULL AND touched
        ORDER BY ended_at DESC LIMIT ${limit} OFFSET ${offset}
      ) ORDER BY ended_at DESC`.map(toGame);
  }

  count(player: string): number {
    return (
      this.sql.value<number>`
        SELECT count(*) FROM games WHERE player = ${player} AND ended_at IS NOT NULL AND touched` ?? 0
    );
  }
}
