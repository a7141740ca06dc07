import type { PuzzleNumber } from '../engine/puzzle.ts';
import type { Move } from '../engine/rules.ts';
import { readLine, writeLine } from './lines.ts';
import type { Place } from './records.ts';
import { Tables, type Writable } from './sql.ts';

/** A player's work on one puzzle. Losing moves are not kept, so the position can always be won. */
export interface PuzzleAttempt {
  readonly number: PuzzleNumber;
  readonly revision: number;
  readonly moves: readonly Move[];
  /** The result is decided once, by the first losing move or else by the first solve. */
  readonly result: 'clean' | 'missed' | null;
  /** Says how the bot picked the puzzle. It is null if the player gave its number. */
  readonly picked: 'rating' | 'level' | null;
}

export interface PuzzleProgress {
  readonly rating: number;
  /** This many puzzles have moved the rating. */
  readonly rated: number;
  /** The number of puzzles in a row that were solved at the first try, at any level. */
  readonly run: number;
  readonly bestRun: number;
}

export class Puzzles extends Tables {
  attempt(player: string, number: PuzzleNumber): PuzzleAttempt | undefined {
    const row = this.sql.get<Omit<PuzzleAttempt, 'moves'> & { moves: string }>`
      SELECT number, revision, moves, result, picked FROM puzzle_attempts WHERE player = ${player} AND number = ${number}`;
    return row && { ...row, moves: readLine(row.moves) };
  }

  saveAttempt(
    this: Writable<this>,
    player: string,
    { number, revision, moves, result, picked }: PuzzleAttempt,
  ): void {
    this.run`
      INSERT INTO puzzle_attempts (player, number, revision, moves, result, picked)
      VALUES (${player}, ${number}, ${revision}, ${writeLine(moves)}, ${result}, ${picked})
      ON CONFLICT DO UPDATE SET revision = excluded.revision, moves = excluded.moves, result = excluded.result,
        picked = excluded.picked`;
  }

  /** Notes where and when the puzzle was played, so that it counts in that server's activity. */
  notePlayed(this: Writable<this>, player: string, number: PuzzleNumber, place: Place, now: number): void {
    this
      .run`UPDATE puzzle_attempts SET place = ${place}, played_at = ${now} WHERE player = ${player} AND number = ${number}`;
  }

  /** Makes it the latest of the puzzles that wait for the player. */
  noteOpened(this: Writable<this>, player: string, number: PuzzleNumber): void {
    this.run`
      UPDATE puzzle_attempts SET waiting = 1, opened = 1 + (SELECT max(opened) FROM puzzle_attempts WHERE player = ${player})
      WHERE player = ${player} AND number = ${number}`;
  }

  noteLeft(this: Writable<this>, player: string, number: PuzzleNumber): void {
    this.run`UPDATE puzzle_attempts SET waiting = 0 WHERE player = ${player} AND number = ${number}`;
  }

  /** Gives the puzzles that are neither solved nor skipped, the latest first. */
  waiting(player: string): Pick<PuzzleAttempt, 'number' | 'picked'>[] {
    return this.sql
      .all`SELECT number, picked FROM puzzle_attempts WHERE player = ${player} AND waiting ORDER BY opened DESC`;
  }

  /** Gives every puzzle that the player has opened, the longest ago first. */
  met(player: string): PuzzleNumber[] {
    return this.sql
      .column<PuzzleNumber>`SELECT number FROM puzzle_attempts WHERE player = ${player} ORDER BY opened`;
  }

  /** Gives nothing until the player's first move in a puzzle. */
  progress(player: string): PuzzleProgress | undefined {
    return this.sql.get<PuzzleProgress>`
      SELECT rating, rated, run, best_run AS bestRun FROM puzzle_progress WHERE player = ${player}`;
  }

  saveProgress(this: Writable<this>, player: string, { rating, rated, run, bestRun }: PuzzleProgress): void {
    this.run`
      INSERT OR REPLACE INTO puzzle_progress (player, rating, rated, run, best_run)
      VALUES (${player}, ${rating}, ${rated}, ${run}, ${bestRun})`;
  }
}
