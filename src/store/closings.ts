import { Tables, type Writable } from './sql.ts';

/** A closed tournament's number is public, so no clock that goes back may open it again. */
export class Closings extends Tables {
  areSettled(now: number): boolean {
    return !this.sql.exists`
      SELECT 1 FROM challenges WHERE closed = 0 AND closes_at <= ${now}
      UNION ALL SELECT 1 FROM challenges WHERE closed = 1 AND closes_at > ${now}`;
  }

  settle(this: Writable<this>, now: number): void {
    this.run`UPDATE challenges SET closed = 1 WHERE closed = 0 AND closes_at <= ${now}`;
    this.run`UPDATE challenges SET closes_at = ${now} WHERE closed = 1 AND closes_at > ${now}`;
  }
}
