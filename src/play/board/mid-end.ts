// Every tap on every kind of board goes through `MidEnd`, which sits between the rules and the store. It
// checks the revision, makes the move and saves it. A `BoardKind` adds who may tap, and what else follows.
import { positionOf } from '../../engine/history.ts';
import { isWon, mask } from '../../engine/position.ts';
import type { Game } from '../../store/records.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { type BoardAction, historyAfter } from './actions.ts';
import { linesAfter } from './lines.ts';

export type Board = Pick<Game, 'id' | 'revision' | 'status' | 'history' | 'detours'>;

/** A control names the board and the revision that it was drawn for. */
export type BoardRef = Pick<Board, 'id' | 'revision'>;

export interface BoardKind<Kept extends Board, Shown, Tap extends BoardRef = BoardRef> {
  readonly name: 'game' | 'shared' | 'puzzle' | 'five';
  /** Reads the board, and refuses a player who may not tap it. */
  find(context: PlayerContext, id: string): Kept;
  /**
   * Says whether another player changed the board a moment before this tap, too late for the tapper to have
   * seen it.
   */
  isOvertaken?(context: PlayerContext, board: Kept, tap: Tap): boolean;
  /** Says whether sure moves and Finish follow a move by themselves. */
  autoPlays?(context: PlayerContext): boolean;
  /**
   * Gives any further fields that an action changes, such as the count of rewinds. It may also refuse the
   * action.
   */
  follow(context: PlayerContext, before: Kept, after: Kept, action: BoardAction): Partial<Kept>;
  /** Stores a change with all that comes of it, and gives the board as it is stored. */
  save(writing: InWrite<PlayerContext>, before: Kept, after: Kept, tap?: Tap): Kept;
  /** Gives all that may be shown. `before` is the board as this request found it. */
  show(context: PlayerContext, board: Kept, before?: Kept): Shown;
}

/**
 * Thrown when a tap was made on an older revision of the board, or on one that has ended. Nothing changes.
 */
export class StaleTap extends Error {
  readonly kind: BoardKind<Board, unknown>['name'];
  readonly id: string;
  /** Another player's tap is already updating the message, so it needs no redrawing. */
  readonly isOvertaken: boolean;

  constructor(kind: StaleTap['kind'], id: string, isOvertaken = false) {
    super('stale tap');
    this.kind = kind;
    this.id = id;
    this.isOvertaken = isOvertaken;
  }
}

export class MidEnd<Kept extends Board, Shown, Tap extends BoardRef = BoardRef> {
  readonly #kind: BoardKind<Kept, Shown, Tap>;

  constructor(kind: BoardKind<Kept, Shown, Tap>) {
    this.#kind = kind;
  }

  /** Gives the board behind a tap, if it is still as the tap saw it. */
  current(context: PlayerContext, tap: Tap): Kept {
    const board = this.#kind.find(context, tap.id);
    const isOvertaken = this.#kind.isOvertaken?.(context, board, tap);
    if (isOvertaken || board.revision !== tap.revision)
      throw new StaleTap(this.#kind.name, board.id, isOvertaken);
    return board;
  }

  /** Works like `current`, but also treats a tap on an ended board as stale. */
  open(context: PlayerContext, tap: Tap): Kept {
    const board = this.current(context, tap);
    if (board.status !== 'open') throw new StaleTap(this.#kind.name, board.id);
    return board;
  }

  /** Works out the board that an action leaves, and stores nothing. */
  after(context: PlayerContext, board: Kept, action: BoardAction): Kept {
    const history = historyAfter(board.history, action, this.#kind.autoPlays?.(context));
    const status = isWon(mask(positionOf(history))) ? 'won' : 'open';
    const after: Kept = { ...board, ...linesAfter(board, history), status };
    return { ...after, ...this.#kind.follow(context, board, after, action) };
  }

  commit(writing: InWrite<PlayerContext>, board: Kept, change: Partial<Kept>, tap?: Tap): Kept {
    return this.#kind.save(writing, board, { ...board, ...change, revision: board.revision + 1 }, tap);
  }

  /**
   * Checks the tap and saves its change in one write, so that of two taps on the same revision only one takes
   * effect.
   */
  async change(
    context: PlayerContext,
    tap: Tap,
    decide: (board: Kept) => Partial<Kept> | undefined,
  ): Promise<Shown> {
    const [before, after] = await context.write((writing) => {
      const board = this.open(context, tap);
      const change = decide(board);
      return [board, change ? this.commit(writing, board, change, tap) : board] as const;
    });
    return this.#kind.show(context, after, before);
  }

  play(context: PlayerContext, tap: Tap, action: BoardAction): Promise<Shown> {
    return this.change(context, tap, (board) => this.after(context, board, action));
  }
}
