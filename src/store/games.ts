import type { DealNumber } from '../engine/deal-number.ts';
import { formatMove, formatPosition, parseMove, parsePosition } from '../engine/notation.ts';
import { unwrap } from '../engine/result.ts';
import type { Finish, Game, GradedDeal, Place } from './records.ts';
import type { Sql } from './sql.ts';

interface Row
  extends GradedDeal,
    Pick<Game, 'id' | 'player' | 'place' | 'origin' | 'day' | 'status' | 'taint'>,
    Pick<Game, 'revision' | 'rewinds' | 'joined'> {
  private: number;
  touched: number;
  undoing: number;
  active_ms: number;
  started_at: number;
  acted_at: number;
  ended_at: number | null;
  cursor: number;
  opening: string;
  moves: string;
}

type FinishRow = [Place, Game['origin'], Game['difficulty'], Game['status'], Game['taint'], number];

function toGame({ active_ms, started_at, acted_at, ended_at, cursor, opening, moves, ...row }: Row): Game {
  return {
    ...row,
    private: row.private === 1,
    touched: row.touched === 1,
    undoing: row.undoing === 1,
    activeMs: active_ms,
    startedAt: started_at,
    actedAt: acted_at,
    endedAt: ended_at,
    history: {
      opening: unwrap(parsePosition(opening)),
      moves: moves === '' ? [] : moves.split(' ').map((move) => unwrap(parseMove(move))),
      cursor,
    },
  };
}

const movesOf = ({ history }: Game): string => history.moves.map(formatMove).join(' ');

export class Games {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  get(id: string): Game | undefined {
    const row = this.#sql.get<Row>`SELECT * FROM games WHERE id = ${id}`;
    return row && toGame(row);
  }

  /** The player's open games in a place, the latest played first. */
  open(player: string, place: Place): Game[] {
    return this.#sql.all<Row>`
      SELECT * FROM games WHERE player = ${player} AND place = ${place} AND status = 'open'
      ORDER BY acted_at DESC`.map(toGame);
  }

  daily(player: string, day: number): Game | undefined {
    const row = this.#sql.get<Row>`SELECT * FROM games WHERE player = ${player} AND day = ${day}`;
    return row && toGame(row);
  }

  hasAny(player: string): boolean {
    return this.#sql.exists`SELECT 1 FROM games WHERE player = ${player}`;
  }

  hasMet(player: string, deal: DealNumber): boolean {
    return this.#sql.exists`SELECT 1 FROM games WHERE player = ${player} AND deal = ${deal}`;
  }

  /** Marks the player's open games on a deal as no longer their only contact with it. */
  markRepeated(player: string, deal: DealNumber): void {
    this.#sql.run`
      UPDATE games SET taint = 'repeat'
      WHERE player = ${player} AND deal = ${deal} AND status = 'open' AND taint IS NULL`;
  }

  insert(game: Game): void {
    this.#sql.run`
      INSERT INTO games (
        id, player, place, origin, day, private, deal, difficulty, verdict, status, taint, revision, touched,
        rewinds, undoing, joined, active_ms, started_at, acted_at, ended_at, cursor, opening, moves
      ) VALUES (
        ${game.id}, ${game.player}, ${game.place}, ${game.origin}, ${game.day}, ${game.private}, ${game.deal},
        ${game.difficulty}, ${game.verdict}, ${game.status}, ${game.taint}, ${game.revision}, ${game.touched},
        ${game.rewinds}, ${game.undoing}, ${game.joined}, ${game.activeMs}, ${game.startedAt}, ${game.actedAt},
        ${game.endedAt}, ${game.history.cursor}, ${formatPosition(game.history.opening)}, ${movesOf(game)}
      )`;
  }

  save(game: Game): void {
    this.#sql.run`
      UPDATE games SET
        taint = ${game.taint}, revision = ${game.revision}, touched = ${game.touched}, rewinds = ${game.rewinds},
        undoing = ${game.undoing}, active_ms = ${game.activeMs}, acted_at = ${game.actedAt},
        cursor = ${game.history.cursor}, moves = ${movesOf(game)}
      WHERE id = ${game.id}`;
    // Apart, because naming these columns rewrites their indexes, and most moves end nothing.
    if (game.status === 'open') return;
    this.#sql.run`
      UPDATE games SET status = ${game.status}, joined = ${game.joined}, ended_at = ${game.endedAt}
      WHERE id = ${game.id}`;
  }

  lastEndedAt(player: string): number {
    return (
      this.#sql.value<number>`
        SELECT ended_at FROM games WHERE player = ${player} AND ended_at IS NOT NULL
        ORDER BY ended_at DESC LIMIT 1` ?? 0
    );
  }

  /**
   * The games that count, in the order that they ended, from `since` up to but not including `before`.
   * A game counts if a move was made; a loss counts only on a deal that is known to be winnable.
   */
  finishes(player: string, since = 0, before = Number.MAX_SAFE_INTEGER): Finish[] {
    // As one JSON text, since the driver takes longer to hand over thousands of rows than SQLite to find them.
    const json = this.#sql.value<string>`
      SELECT json_group_array(json_array(place, origin, difficulty, status, taint, active_ms) ORDER BY ended_at)
      FROM games
      WHERE player = ${player} AND ended_at >= ${since} AND ended_at < ${before}
        AND touched AND (status = 'won' OR verdict = 'winnable')`;
    const rows: FinishRow[] = JSON.parse(json ?? '[]');
    return rows.map(([place, origin, difficulty, status, taint, activeMs]) => ({
      place,
      origin,
      difficulty,
      status,
      taint,
      activeMs,
    }));
  }

  /** Whether the player had already won this game's deal in its place. */
  wonEarlier({ player, deal, place, endedAt }: Game): boolean {
    return this.#sql.exists`
      SELECT 1 FROM games INDEXED BY games_by_deal
      WHERE player = ${player} AND deal = ${deal} AND place = ${place} AND status = 'won'
        AND ended_at < ${endedAt}`;
  }

  /** The wins in a place from a moment on: everyone's, or one player's. */
  *wins(place: Place, since: number, player: string | null): Iterable<Game> {
    yield* this.#load(this.#sql.all`
      SELECT id FROM games
      WHERE place = ${place} AND status = 'won' AND ended_at >= ${since} AND player = ifnull(${player}, player)`);
  }

  /** Every ended daily game, the oldest day first. */
  *endedDailies(): Iterable<Game> {
    yield* this.#load(
      this.#sql.all`SELECT id FROM games WHERE day IS NOT NULL AND status != 'open' ORDER BY day`,
    );
  }

  places(): Place[] {
    return this.#sql.all<Pick<Game, 'place'>>`SELECT DISTINCT place FROM games`.map(({ place }) => place);
  }

  /** One at a time, since the caller writes as it goes and an open cursor would forbid that. */
  *#load(rows: Pick<Game, 'id'>[]): Iterable<Game> {
    for (const { id } of rows) {
      const game = this.get(id);
      if (game) yield game;
    }
  }
}
