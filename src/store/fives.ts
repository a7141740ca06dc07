import type { PuzzleNumber } from '../engine/puzzle.ts';
import type { Move } from '../engine/rules.ts';
import { readLine, writeLine } from './lines.ts';
import type { Person, Place } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

/** One player's progress through a day's five puzzles. */
export interface Five {
  readonly day: number;
  readonly revision: number;
  /** Has one mark for each puzzle so far: true if it was solved, and false if it was missed. */
  readonly marks: readonly boolean[];
  /** The moves made so far in the puzzle on show. */
  readonly moves: readonly Move[];
  readonly activeMs: number;
  /** This is null while the clock is stopped, which is while a solved or missed puzzle is on show. */
  readonly actedAt: number | null;
  readonly endedAt: number | null;
  /** The player had begun these five before erasing their data, so this second try is in no standings. */
  readonly isErased: boolean;
}

export interface FiveResult extends Person {
  readonly rank: number;
  readonly solved: number;
  readonly activeMs: number;
  /** This many players are in the standings. */
  readonly of: number;
}

type FiveRow = Stored<Omit<Five, 'marks' | 'moves'>> & { marks: string; moves: string };

/** The five puzzles of each day, and how players did at them. */
export class Fives extends Tables {
  numbers(day: number): PuzzleNumber[] | undefined {
    return this.sql.value<string>`SELECT numbers FROM puzzle_days WHERE day = ${day}`?.split(' ');
  }

  /**
   * Stores a day's puzzles, unless it has some already. So a change to the list of puzzles alters no day that
   * has been drawn.
   */
  draw(this: Writable<this>, day: number, numbers: readonly PuzzleNumber[]): void {
    this.run`INSERT OR IGNORE INTO puzzle_days (day, numbers) VALUES (${day}, ${numbers.join(' ')})`;
  }

  /** Gives the nearest days on either side that have been drawn. */
  neighbours(day: number): { before: number | null; after: number | null } | undefined {
    return this.sql.get`
      SELECT (SELECT max(day) FROM puzzle_days WHERE day < ${day}) AS before,
        (SELECT min(day) FROM puzzle_days WHERE day > ${day}) AS after`;
  }

  get(player: string, day: number): Five | undefined {
    const row = this.sql.get<FiveRow>`
      SELECT day, revision, marks, moves, active_ms AS activeMs, acted_at AS actedAt, ended_at AS endedAt, erased AS isErased
      FROM puzzle_runs WHERE player = ${player} AND day = ${day}`;
    return (
      row && {
        ...row,
        marks: [...row.marks].map((mark) => mark === '1'),
        moves: readLine(row.moves),
        isErased: row.isErased === 1,
      }
    );
  }

  /** Gives each five of the player's that had that puzzle in it, the earliest first. */
  having(player: string, number: PuzzleNumber): Five[] {
    const days = this.sql.column<number>`
      SELECT day FROM puzzle_runs JOIN puzzle_days USING (day)
      WHERE player = ${player} AND instr(numbers, ${number}) ORDER BY day`;
    return days.flatMap((day) => this.get(player, day) ?? []);
  }

  hasAny(player: string): boolean {
    return this.sql.exists`SELECT 1 FROM puzzle_runs WHERE player = ${player}`;
  }

  save(this: Writable<this>, player: string, it: Five): void {
    this.run`
      INSERT OR REPLACE INTO puzzle_runs (player, day, revision, marks, moves, active_ms, acted_at, ended_at, erased)
      VALUES (
        ${player}, ${it.day}, ${it.revision}, ${it.marks.map(Number).join('')}, ${writeLine(it.moves)}, ${it.activeMs},
        ${it.actedAt}, ${it.endedAt}, ${it.isErased}
      )`;
  }

  enter(this: Writable<this>, place: Place, day: number, player: string): void {
    this
      .run`INSERT OR IGNORE INTO puzzle_run_entries (place, day, player) VALUES (${place}, ${day}, ${player})`;
  }

  /**
   * Gives the rows of one page of a place's standings, along with the first `top` rows and the viewer's own.
   * Players rank by puzzles solved, and then by time in whole seconds. `at` is a row's index in the whole
   * list.
   */
  standings(
    place: Place,
    day: number,
    closesAt: number,
    viewer: string,
    { top, offset, limit }: { top: number; offset: number; limit: number },
  ): (FiveResult & { at: number })[] {
    return this.sql.all`
      SELECT * FROM (
        SELECT player, name, username, avatar, solved, activeMs, count(*) OVER () AS "of",
          rank() OVER (ORDER BY solved DESC, activeMs / 1000) AS rank,
          row_number() OVER (ORDER BY solved DESC, activeMs / 1000, ended_at, player) - 1 AS at
        FROM (
          SELECT player, place, length(replace(marks, '0', '')) AS solved, active_ms AS activeMs, ended_at
          FROM puzzle_run_entries e JOIN puzzle_runs USING (player, day)
          WHERE place = ${place} AND day = ${day} AND ended_at < ${closesAt} AND NOT erased
            AND NOT EXISTS (SELECT 1 FROM removals r WHERE r.place = e.place AND +r.fingerprint = fingerprint(e.player))
        ) JOIN names USING (player, place)
      ) WHERE at < ${top} OR player = ${viewer} OR at BETWEEN ${offset} AND ${offset + limit - 1} ORDER BY at`;
  }
}
