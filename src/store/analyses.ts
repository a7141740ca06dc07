import { Tables, type Writable } from './sql.ts';

/** What the coach has made of ended games. */
export class Analyses extends Tables {
  /** As JSON, if one of that version is stored. */
  get(game: string, version: number): string | undefined {
    return this.sql
      .value<string>`SELECT analysis FROM analyses WHERE game = ${game} AND version = ${version}`;
  }

  skill(game: string): number | undefined {
    return this.sql.value<number | null>`SELECT skill FROM analyses WHERE game = ${game}` ?? undefined;
  }

  /** The scores among a player's latest games, the latest first. */
  skills(player: string, games: number): number[] {
    return this.sql.column<number>`
      SELECT skill FROM (
        SELECT id, ended_at FROM games WHERE player = ${player} AND ended_at IS NOT NULL AND touched
          AND taint IS NULL ORDER BY ended_at DESC LIMIT ${games}
      ) JOIN analyses ON game = id WHERE skill IS NOT NULL ORDER BY ended_at DESC`;
  }

  request(this: Writable<this>, game: string): void {
    this.run`INSERT OR IGNORE INTO analyses (game) VALUES (${game})`;
  }

  /** The latest game that waits, since its player is the likeliest to ask. */
  nextRequested(): string | undefined {
    return this.sql
      .value<string>`SELECT game FROM analyses WHERE version IS NULL ORDER BY rowid DESC LIMIT 1`;
  }

  dropRequest(this: Writable<this>, game: string): void {
    this.run`DELETE FROM analyses WHERE game = ${game} AND version IS NULL`;
  }

  /** Stores nothing if the game was erased meanwhile. */
  save(this: Writable<this>, game: string, version: number, skill: number | null, json: string): void {
    this.run`
      INSERT OR REPLACE INTO analyses (game, version, skill, analysis)
      SELECT id, ${version}, ${skill}, ${json} FROM games WHERE id = ${game}`;
  }
}
