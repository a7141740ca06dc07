// What the solver works out in the background.
import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty } from '../engine/grade.ts';
import { Tables } from './sql.ts';

/** Fair deals that nobody has been dealt yet. */
export class Stock extends Tables {
  count(difficulty: Difficulty): number {
    return this.sql.value<number>`SELECT count(*) FROM stock WHERE difficulty = ${difficulty}` ?? 0;
  }

  add(deal: DealNumber, difficulty: Difficulty): void {
    this.sql.run`INSERT OR IGNORE INTO stock (deal, difficulty) VALUES (${deal}, ${difficulty})`;
  }

  take(difficulty: Difficulty): DealNumber | undefined {
    return this.sql.value<DealNumber>`
      DELETE FROM stock WHERE rowid = (SELECT min(rowid) FROM stock WHERE difficulty = ${difficulty})
      RETURNING deal`;
  }
}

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

  request(game: string): void {
    this.sql.run`INSERT OR IGNORE INTO analyses (game) VALUES (${game})`;
  }

  /** The latest game that waits, since its player is the likeliest to ask. */
  nextRequested(): string | undefined {
    return this.sql
      .value<string>`SELECT game FROM analyses WHERE version IS NULL ORDER BY rowid DESC LIMIT 1`;
  }

  dropRequest(game: string): void {
    this.sql.run`DELETE FROM analyses WHERE game = ${game} AND version IS NULL`;
  }

  /** Stores nothing if the game was erased meanwhile. */
  save(game: string, version: number, skill: number | null, json: string): void {
    this.sql.run`
      INSERT OR REPLACE INTO analyses (game, version, skill, analysis)
      SELECT id, ${version}, ${skill}, ${json} FROM games WHERE id = ${game}`;
  }
}
