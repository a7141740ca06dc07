import type { Place } from './records.ts';
import { Tables, type Writable } from './sql.ts';

export interface Traps {
  readonly avoided: number;
  readonly met: number;
}

export interface StoredAnalysis {
  readonly version: number;
  readonly traps: Traps;
  readonly packed: Buffer;
}

/**
 * Stores the analyses of ended games and shared boards. A game and a board never have the same id, so one id
 * finds either.
 */
export class Analyses extends Tables {
  packed(id: string): Buffer | undefined {
    const packed = this.sql.value<Buffer | null>`
      SELECT packed FROM analyses WHERE game = ${id} UNION ALL SELECT analysis FROM shared_boards WHERE id = ${id}`;
    return packed ?? undefined;
  }

  traps(game: string): Traps | undefined {
    return this.sql.get<Traps>`
      SELECT traps_avoided AS avoided, traps_met AS met FROM analyses WHERE game = ${game} AND traps_met IS NOT NULL`;
  }

  /**
   * Gives the ids of a player's latest clean games that count in stats, in one place or in any, the latest
   * first.
   */
  latestClean(player: string, limit: number, place: Place | null = null): string[] {
    return this.sql.column<string>`
      SELECT id FROM games JOIN analyses ON game = id
      WHERE player = ${player} AND ended_at IS NOT NULL AND taint IS NULL AND counted AND +place = ifnull(${place}, place)
      ORDER BY ended_at DESC LIMIT ${limit} + 0`;
  }

  /**
   * Queues a game for analysis, and marks it as counting in stats. A game that is analysed only because
   * someone reviews it has no such mark, so a review never changes anyone's stats.
   */
  request(this: Writable<this>, game: string): void {
    this.run`INSERT OR IGNORE INTO analyses (game, counted) VALUES (${game}, 1)`;
  }

  /** Gives the latest game that waits for analysis, since its player is the likeliest to ask for a review. */
  nextRequested(except: readonly string[]): string | undefined {
    return this.sql.value<string>`
      SELECT game FROM analyses
      WHERE version IS NULL AND game NOT IN (SELECT value FROM json_each(${JSON.stringify(except)}))
      ORDER BY rowid DESC LIMIT 1`;
  }

  /**
   * Stores nothing if the game has been erased meanwhile. The row is replaced and not updated, since SQLite
   * packs new rows more tightly than ones that grow.
   */
  save(this: Writable<this>, game: string, { version, traps, packed }: StoredAnalysis): void {
    this.run`
      INSERT OR REPLACE INTO analyses (game, counted, version, traps_met, traps_avoided, packed)
      SELECT id, ifnull(counted, 0), ${version}, ${traps.met}, ${traps.avoided}, ${packed}
      FROM games LEFT JOIN analyses ON game = id WHERE id = ${game}`;
    this.run`UPDATE shared_boards SET analysis = ${packed} WHERE id = ${game}`;
  }
}
