import type { DealNumber } from '../engine/deal-number.ts';
import type { Place } from './records.ts';
import { Tables, type Writable } from './sql.ts';

export interface Activity {
  readonly players: number;
  readonly games: number;
}

/** What a server's admins have decided about its standings. */
export class Servers extends Tables {
  /** Gives the start of each season, in order. The first season starts at zero. */
  seasons(place: Place): number[] {
    return [
      0,
      ...this.sql.column<number>`SELECT started_at FROM season_starts WHERE place = ${place} ORDER BY 1`,
    ];
  }

  addSeason(this: Writable<this>, place: Place, start: number): void {
    this.run`INSERT OR IGNORE INTO season_starts (place, started_at) VALUES (${place}, ${start})`;
  }

  dropSeason(this: Writable<this>, place: Place, start: number): void {
    this.run`DELETE FROM season_starts WHERE place = ${place} AND started_at = ${start}`;
  }

  isRemoved(place: Place, player: string): boolean {
    return this.sql
      .exists`SELECT 1 FROM removals WHERE place = ${place} AND fingerprint = fingerprint(${player})`;
  }

  withoutRemoved<Each extends { readonly player: string }>(place: Place, rows: Each[]): Each[] {
    // Most servers have removed nobody, and are spared a hash for each row.
    if (!this.sql.exists`SELECT 1 FROM removals WHERE place = ${place}`) return rows;
    return rows.filter(({ player }) => !this.isRemoved(place, player));
  }

  /**
   * Removes a player from a place's leaderboards and standings, or puts them back. Says whether that changed
   * anything.
   */
  setRemoved(this: Writable<this>, place: Place, player: string, removed: boolean): boolean {
    this.run`UPDATE daily_entries SET removed = ${removed} WHERE player = ${player} AND +place = ${place}`;
    return removed
      ? this
          .run`INSERT OR IGNORE INTO removals (place, fingerprint) VALUES (${place}, fingerprint(${player}))`
      : this.run`DELETE FROM removals WHERE place = ${place} AND fingerprint = fingerprint(${player})`;
  }

  /**
   * Gives the deals on which a player's win is void in a place. A later win on such a deal does not count
   * there either.
   */
  voidedDeals(place: Place, player: string): DealNumber[] {
    return this.sql.column<DealNumber>`SELECT deal FROM voids WHERE player = ${player} AND place = ${place}`;
  }

  isVoided(place: Place, player: string, deal: DealNumber): boolean {
    return this.voidedDeals(place, player).includes(deal);
  }

  setVoided(this: Writable<this>, place: Place, game: string, voided: boolean): void {
    if (voided) {
      this.run`
        INSERT OR IGNORE INTO voids (player, place, ended_at, day, deal)
        SELECT player, ${place}, ended_at, day, deal FROM games WHERE id = ${game}`;
    } else {
      this.run`
        DELETE FROM voids WHERE place = ${place} AND (player, deal) = (SELECT player, deal FROM games WHERE id = ${game})`;
    }
  }

  /**
   * Counts a place's players and games since that time. A shared board counts as one game, and so does one
   * player's puzzle or daily five.
   */
  activity(place: Place, since: number): Activity {
    const found = this.sql.get<Activity>`
      SELECT count(DISTINCT player) AS players, count(DISTINCT board) AS games FROM (
        SELECT player, rowid AS board FROM games WHERE place = ${place} AND started_at >= ${since}
        UNION ALL
        SELECT player, id FROM shared_boards JOIN shared_seats ON board = id WHERE place = ${place} AND acted_at >= ${since}
        UNION ALL
        SELECT player, player || ' ' || number FROM puzzle_attempts WHERE place = ${place} AND played_at >= ${since}
        UNION ALL
        SELECT player, player || ' ' || day FROM puzzle_run_entries JOIN puzzle_runs USING (player, day)
        WHERE place = ${place} AND ifnull(ended_at, acted_at) >= ${since}
      )`;
    return found ?? { players: 0, games: 0 };
  }

  hasAnyGame(): boolean {
    return this.sql.exists`SELECT 1 FROM games`;
  }
}
