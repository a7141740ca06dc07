import type { PuzzleLevel, PuzzleNumber } from '../engine/puzzle.ts';
import type { Move } from '../engine/rules.ts';
import { readLine, writeLine } from './lines.ts';
import type { Place } from './records.ts';
import { Tables, type Writable } from './sql.ts';

/** A player's work on one puzzle. Losing moves are not kept, so the position can always be won. */
export interface PuzzleAttempt {
  readonly number: PuzzleNumber;
  readonly revision: number;
  readonly moves: readonly Move[];
  /** Decided once, by the first losing move or the first solve. */
  readonly result: 'clean' | 'missed' | null;
}

export interface PuzzleProgress {
  readonly level: PuzzleLevel;
  /** Clean solves in a row towards the next level, or below zero, misses towards the one before. */
  readonly trend: number;
  /** Clean solves in a row, at any level. */
  readonly run: number;
  readonly bestRun: number;
  /** The puzzle that was last tapped, until it is solved or left for another. */
  readonly unfinished: PuzzleNumber | null;
}

export class Puzzles extends Tables {
  attempt(player: string, number: PuzzleNumber): PuzzleAttempt | undefined {
    const row = this.sql.get<Omit<PuzzleAttempt, 'moves'> & { moves: string }>`
      SELECT number, revision, moves, result FROM puzzle_attempts WHERE player = ${player} AND number = ${number}`;
    return row && { ...row, moves: readLine(row.moves) };
  }

  saveAttempt(
    this: Writable<this>,
    player: string,
    { number, revision, moves, result }: PuzzleAttempt,
  ): void {
    this.run`
      INSERT INTO puzzle_attempts (player, number, revision, moves, result)
      VALUES (${player}, ${number}, ${revision}, ${writeLine(moves)}, ${result})
      ON CONFLICT DO UPDATE SET revision = excluded.revision, moves = excluded.moves, result = excluded.result`;
  }

  /** Has the attempt count as play in that place. */
  notePlayed(this: Writable<this>, player: string, number: PuzzleNumber, place: Place, now: number): void {
    this
      .run`UPDATE puzzle_attempts SET place = ${place}, played_at = ${now} WHERE player = ${player} AND number = ${number}`;
  }

  /** Undefined until the player's first move in a puzzle. */
  progress(player: string): PuzzleProgress | undefined {
    return this.sql.get<PuzzleProgress>`
      SELECT level, trend, run, best_run AS bestRun, unfinished FROM puzzle_progress WHERE player = ${player}`;
  }

  saveProgress(this: Writable<this>, player: string, progress: PuzzleProgress): void {
    const { level, trend, run, bestRun, unfinished } = progress;
    this.run`
      INSERT OR REPLACE INTO puzzle_progress (player, level, trend, run, best_run, unfinished)
      VALUES (${player}, ${level}, ${trend}, ${run}, ${bestRun}, ${unfinished})`;
  }
}
