import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty } from '../engine/grade.ts';
import { Tables, type Writable } from './sql.ts';

/** Fair deals that nobody has been dealt yet. */
export class Stock extends Tables {
  count(difficulty: Difficulty): number {
    return this.sql.value<number>`SELECT count(*) FROM stock WHERE difficulty = ${difficulty}` ?? 0;
  }

  add(this: Writable<this>, deal: DealNumber, difficulty: Difficulty): void {
    this.run`INSERT OR IGNORE INTO stock (deal, difficulty) VALUES (${deal}, ${difficulty})`;
  }

  take(this: Writable<this>, difficulty: Difficulty): DealNumber | undefined {
    return this.sql.value<DealNumber>`
      DELETE FROM stock WHERE rowid = (SELECT min(rowid) FROM stock WHERE difficulty = ${difficulty})
      RETURNING deal`;
  }
}
