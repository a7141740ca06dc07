import { formatPosition } from '../engine/notation.ts';
import { readLines, type StoredLines, writeDetours, writeLine } from './lines.ts';
import type { Game, GradedDeal } from './records.ts';
import { type Stored, Tables, type Writable } from './sql.ts';

/** A player's number at a shared board, in the order that they joined. The starter has seat 0. */
export type Seat = number;

/** One board that a whole channel plays. */
export interface SharedBoard
  extends GradedDeal,
    Pick<Game, 'id' | 'place' | 'status' | 'revision' | 'history' | 'detours' | 'actedAt'> {
  readonly channel: string;
  /** A DM has no language of its own, so a board there keeps its starter's. */
  readonly locale: string | null;
  /** Only a shuffle's origin is stored, because its grade must stay hidden while the board is open. */
  readonly origin?: 'shuffled';
  /** The seat of the player who made each move of the history. */
  readonly movers: readonly Seat[];
  /** `actor` made the latest change, and `cursorBefore` is where the cursor was before it. */
  readonly actor: Seat;
  readonly cursorBefore: number;
  /** The message that was tapped for that change, since a board can have older copies. */
  readonly actedOn: string | null;
  /**
   * The board is this many moves behind its furthest point. It goes back to zero after Go back, or a rewind
   * by someone in charge.
   */
  readonly takenBack: number;
}

type Row = Stored<Omit<SharedBoard, 'history' | 'detours' | 'movers' | 'origin'>> &
  StoredLines & { movers: string; shuffled: number };

export class SharedBoards extends Tables {
  get(id: string): SharedBoard | undefined {
    const row = this.sql.get<Row>`
      SELECT id, place, channel, locale, deal, difficulty, verdict, fair, shuffled, status, revision, actor,
        acted_at AS actedAt, acted_on AS actedOn, taken_back AS takenBack, cursor_before AS cursorBefore,
        cursor, opening, moves, movers, detours
      FROM shared_boards WHERE id = ${id}`;
    if (!row) return undefined;
    const { opening, moves, cursor, fair, shuffled, movers, ...rest } = row;
    return {
      ...rest,
      ...readLines(row),
      fair: !!fair,
      origin: shuffled ? 'shuffled' : undefined,
      movers: JSON.parse(movers),
    };
  }

  openIn(channel: string): SharedBoard | undefined {
    const id = this.sql
      .value<string>`SELECT id FROM shared_boards WHERE channel = ${channel} AND status = 'open'`;
    return id === undefined ? undefined : this.get(id);
  }

  /** Gives the players' names in the order of their seats. An erased player's is null. */
  names(id: string): (string | null)[] {
    return this.sql.column<string | null>`
      SELECT n.name FROM shared_seats s
      JOIN shared_boards b ON b.id = s.board
      LEFT JOIN names n ON n.player = s.player AND n.place = b.place
      WHERE s.board = ${id} ORDER BY s.seat`;
  }

  seatOf(id: string, player: string): Seat | undefined {
    return this.sql.value<Seat>`SELECT seat FROM shared_seats WHERE board = ${id} AND player = ${player}`;
  }

  /** Gives the player's seat. A new player gets the next one. */
  seat(this: Writable<this>, id: string, player: string): Seat {
    this.run`
      INSERT OR IGNORE INTO shared_seats (board, seat, player)
      SELECT ${id}, count(*), ${player} FROM shared_seats WHERE board = ${id}`;
    return this.seatOf(id, player) ?? 0;
  }

  save(this: Writable<this>, it: SharedBoard): void {
    const { opening, moves, cursor } = it.history;
    this.run`
      INSERT INTO shared_boards (
        id, place, channel, locale, deal, difficulty, verdict, fair, shuffled, status, revision, actor, acted_at,
        acted_on, taken_back, cursor_before, cursor, opening, moves, movers, detours
      ) VALUES (
        ${it.id}, ${it.place}, ${it.channel}, ${it.locale}, ${it.deal}, ${it.difficulty}, ${it.verdict},
        ${it.fair}, ${it.origin === 'shuffled'}, ${it.status}, ${it.revision}, ${it.actor}, ${it.actedAt},
        ${it.actedOn}, ${it.takenBack}, ${it.cursorBefore}, ${cursor}, ${formatPosition(opening)},
        ${writeLine(moves)}, ${JSON.stringify(it.movers)}, ${writeDetours(it.detours)}
      ) ON CONFLICT (id) DO UPDATE SET
        status = excluded.status, revision = excluded.revision, actor = excluded.actor, acted_on = excluded.acted_on,
        acted_at = excluded.acted_at, taken_back = excluded.taken_back, cursor_before = excluded.cursor_before,
        cursor = excluded.cursor, moves = excluded.moves, movers = excluded.movers, detours = excluded.detours`;
  }
}
