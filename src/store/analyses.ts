import { Tables, type Writable } from './sql.ts';

export interface StoredAnalysis {
  readonly version: number;
  readonly skill: number | null;
  readonly packed: Buffer;
}

/** What the coach has made of ended games and shared boards. No two of those have the same id. */
export class Analyses extends Tables {
  packed(id: string): Buffer | undefined {
    const packed = this.sql.value<Buffer | null>`
      SELECT packed FROM analyses WHERE game = ${id} UNION ALL SELECT analysis FROM shared_boards WHERE id = ${id}`;
    return packed ?? undefined;
  }

  skill(game: string): number | undefined {
    return this.sql.value<number | null>`SELECT skill FROM analyses WHERE game = ${game}` ?? undefined;
  }

  /** The latest scores of a player's clean games that count, the latest first. */
  skills(player: string, limit: number): number[] {
    return this.sql.column<number>`
      SELECT skill FROM games JOIN analyses ON game = id
      WHERE player = ${player} AND ended_at IS NOT NULL AND taint IS NULL AND counted AND skill IS NOT NULL
      ORDER BY ended_at DESC LIMIT ${limit}`;
  }

  /** For a game that counts. Only these scores reach a player's stats, so tapping Review changes nothing there. */
  request(this: Writable<this>, game: string): void {
    this.run`INSERT OR IGNORE INTO analyses (game, counted) VALUES (${game}, 1)`;
  }

  /** The latest game that waits, since its player is the likeliest to ask. */
  nextRequested(except: readonly string[]): string | undefined {
    return this.sql.value<string>`
      SELECT game FROM analyses
      WHERE version IS NULL AND game NOT IN (SELECT value FROM json_each(${JSON.stringify(except)}))
      ORDER BY rowid DESC LIMIT 1`;
  }

  /** Stores nothing if the game was erased meanwhile. A new row packs tighter than one grown in place. */
  save(this: Writable<this>, game: string, { version, skill, packed }: StoredAnalysis): void {
    this.run`
      INSERT OR REPLACE INTO analyses (game, counted, version, skill, packed)
      SELECT id, ifnull(counted, 0), ${version}, ${skill}, ${packed}
      FROM games LEFT JOIN analyses ON game = id WHERE id = ${game}`;
    this.run`UPDATE shared_boards SET analysis = ${packed} WHERE id = ${game}`;
  }
}
