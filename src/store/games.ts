import type { DealNumber } from '../engine/deal-number.ts';
import { formatPosition } from '../engine/notation.ts';
import { readLines, writeDetours, writeLine } from './lines.ts';
import type { Game, Place } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

export interface GameRow
  extends Stored<
    Omit<Game, 'advantage' | 'history' | 'detours' | 'activeMs' | 'startedAt' | 'actedAt' | 'endedAt'>
  > {
  taint: Game['advantage'];
  active_ms: number;
  started_at: number;
  acted_at: number;
  ended_at: number | null;
  cursor: number;
  opening: string;
  moves: string;
  detours: string;
  asked_private: number;
  asked_public: number;
}

export function toGame(row: GameRow): Game {
  const { taint, active_ms, started_at, acted_at, ended_at, asked_private, asked_public, ...others } = row;
  const { cursor, opening, moves, detours, ...rest } = others;
  return {
    advantage: taint,
    activeMs: active_ms,
    startedAt: started_at,
    actedAt: acted_at,
    endedAt: ended_at,
    ...rest,
    fair: row.fair === 1,
    private: row.private === 1,
    entered: row.entered === 1,
    touched: row.touched === 1,
    undoing: row.undoing === 1,
    ...readLines(row),
  };
}

export class Games extends Tables {
  get(id: string): Game | undefined {
    const row = this.sql.get<GameRow>`SELECT * FROM games WHERE id = ${id}`;
    return row && toGame(row);
  }

  /**
   * Gives the player's open games that began in a place or are in its standings, the latest played first.
   * Only their newest practice game is listed, though older ones can still be played.
   */
  open(player: string, place: Place): Game[] {
    return this.sql.all<GameRow>`
      SELECT * FROM games g INDEXED BY games_open WHERE player = ${player} AND status = 'open' AND (
        place = ${place}
        OR EXISTS (SELECT 1 FROM daily_entries e WHERE e.place = ${place} AND e.day = g.day AND e.player = g.player)
        OR EXISTS (
          SELECT 1 FROM challenge_entries e JOIN challenges c ON c.id = e.challenge
          WHERE e.game = g.id AND c.place = ${place}
        )
      ) AND (origin != 'practice' OR rowid = (
        SELECT max(rowid) FROM games WHERE player = ${player} AND +place = ${place} AND origin = 'practice'
      )) ORDER BY acted_at DESC`.map(toGame);
  }

  /** Gives the player's games on a deal, in any place, the oldest first. */
  onDeal(player: string, deal: DealNumber): Game[] {
    return this.sql.all<GameRow>`
      SELECT * FROM games WHERE player = ${player} AND deal = ${deal} ORDER BY rowid`.map(toGame);
  }

  daily(player: string, day: number): Game | undefined {
    const row = this.sql.get<GameRow>`SELECT * FROM games WHERE player = ${player} AND day = ${day}`;
    return row && toGame(row);
  }

  /** Restarts the clock of each open game that the player has not yet touched. */
  restartClocks(this: Writable<this>, player: string, now: number): void {
    this.run`UPDATE games SET acted_at = ${now} WHERE player = ${player} AND status = 'open' AND NOT touched`;
  }

  hasPlayed(player: string): boolean {
    return this.sql.exists`SELECT 1 FROM games WHERE player = ${player} AND touched`;
  }

  /**
   * Marks the player's clean, open games on a deal as repeats, because they have now met that deal somewhere
   * else too.
   */
  markRepeated(this: Writable<this>, player: string, deal: DealNumber): void {
    this.run`
      UPDATE games SET taint = 'repeat'
      WHERE player = ${player} AND deal = ${deal} AND status = 'open' AND taint IS NULL`;
  }

  makePrivate(this: Writable<this>, id: string): void {
    this.run`UPDATE games SET private = 1 WHERE id = ${id}`;
  }

  /** Stores the command's `private` option, which overrides the player's setting for this game. */
  noteAskedPrivate(this: Writable<this>, id: string, asked: boolean): void {
    this.run`UPDATE games SET asked_private = ${asked}, asked_public = ${!asked} WHERE id = ${id}`;
  }

  askedPrivate(id: string): boolean | undefined {
    const asked = this.sql.value<number>`
      SELECT asked_private FROM games WHERE id = ${id} AND (asked_private OR asked_public)`;
    return asked === undefined ? undefined : asked === 1;
  }

  insert(this: Writable<this>, game: Game): void {
    const { history } = game;
    this.run`
      INSERT INTO games (
        id, player, place, origin, day, private, entered, deal, difficulty, verdict, fair, status, taint, revision,
        touched, rewinds, undoing, joined, active_ms, started_at, acted_at, ended_at, cursor, opening, moves, detours
      ) VALUES (
        ${game.id}, ${game.player}, ${game.place}, ${game.origin}, ${game.day}, ${game.private}, ${game.entered},
        ${game.deal}, ${game.difficulty}, ${game.verdict}, ${game.fair}, ${game.status}, ${game.advantage},
        ${game.revision}, ${game.touched}, ${game.rewinds}, ${game.undoing}, ${game.joined}, ${game.activeMs},
        ${game.startedAt}, ${game.actedAt}, ${game.endedAt}, ${history.cursor}, ${formatPosition(history.opening)},
        ${writeLine(history.moves)}, ${writeDetours(game.detours)}
      )`;
  }

  save(this: Writable<this>, game: Game): void {
    this.run`
      UPDATE games SET
        taint = ${game.advantage}, revision = ${game.revision}, touched = ${game.touched}, rewinds = ${game.rewinds},
        undoing = ${game.undoing}, active_ms = ${game.activeMs}, acted_at = ${game.actedAt},
        cursor = ${game.history.cursor}, moves = ${writeLine(game.history.moves)}, detours = ${writeDetours(game.detours)}
      WHERE id = ${game.id}`;
    // The remaining columns are saved only when they change. Setting one rewrites its indexes, even if its
    // value is the same.
    if (game.origin === 'late')
      this.run`UPDATE games SET origin = 'late' WHERE id = ${game.id} AND origin = 'daily'`;
    if (game.status === 'open') return;
    this.run`
      UPDATE games SET status = ${game.status}, joined = ${game.joined}, ended_at = ${game.endedAt}
      WHERE id = ${game.id}`;
  }
}
