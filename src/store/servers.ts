import type { Place } from './records.ts';
import type { Sql } from './sql.ts';

/** What a server's admins have decided. */
export class Servers {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Zero until a first season is started. */
  seasonStart(place: Place): number {
    return this.#sql.value<number>`SELECT started_at FROM seasons WHERE place = ${place}` ?? 0;
  }

  setSeasonStart(place: Place, start: number): void {
    this.#sql.run`INSERT OR REPLACE INTO seasons (place, started_at) VALUES (${place}, ${start})`;
  }

  isRemoved(place: Place, player: string): boolean {
    return this.#sql
      .exists`SELECT 1 FROM removals WHERE place = ${place} AND fingerprint = fingerprint(${player})`;
  }

  withoutRemoved<Row extends { readonly player: string }>(place: Place, rows: Row[]): Row[] {
    // Most servers have removed nobody, and are spared a hash for each row.
    if (!this.#sql.exists`SELECT 1 FROM removals WHERE place = ${place}`) return rows;
    return rows.filter(({ player }) => !this.isRemoved(place, player));
  }

  remove(place: Place, player: string): void {
    this.#sql
      .run`INSERT OR IGNORE INTO removals (place, fingerprint) VALUES (${place}, fingerprint(${player}))`;
  }

  restore(place: Place, player: string): void {
    this.#sql.run`DELETE FROM removals WHERE place = ${place} AND fingerprint = fingerprint(${player})`;
  }
}
