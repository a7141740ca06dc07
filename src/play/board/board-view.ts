// What is shown of a position and its moves, whoever they belong to. Nothing in it is hidden.
import type { Card, Suit } from '../../engine/cards.ts';
import { type History, stepsOf } from '../../engine/history.ts';
import { distinctMoves, legalMoves, type Move, type Step } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import type { Lock } from '../../solver/findings.ts';
import { isLocked, lockOf } from '../../solver/locks.ts';
import { type Autoplay, autoplayOf } from './autoplay.ts';
import { wayBackOf } from './way-back.ts';

/** A move with what followed from it, all of which has been face up. */
export interface PlayedMove {
  readonly move: Move;
  readonly dealt: readonly Card[];
  readonly flipped: readonly Card[];
  readonly lifted: readonly Suit[];
}

/** The face-up cards prove that the game cannot be won from here. */
export interface VisibleLoss {
  readonly lock: Lock;
  /** A cursor from before it showed, if any leaves something else to try. The game may have been lost by then. */
  readonly wayBack?: number;
}

export interface BoardView {
  readonly moveCount: number;
  readonly table: TableView;
  readonly legal: readonly Move[];
  /** These are the legal moves that differ in effect. */
  readonly choices: readonly Move[];
  readonly played: readonly PlayedMove[];
  /** The moves that this very request made, or else the last one. */
  readonly latest: readonly PlayedMove[];
  /** What this request took back. The later moves could name cards that are hidden again. */
  readonly tookBack?: { readonly count: number; readonly first: Move };
  readonly autoplay?: { readonly kind: Autoplay['kind']; readonly count: number };
  readonly lost?: VisibleLoss;
  readonly canRedo: boolean;
}

export const playedOf = ({ opening }: History, { move, flipped, lifted }: Step): PlayedMove => ({
  move,
  dealt: move === 'deal' ? opening.reserve : [],
  flipped,
  lifted,
});

/** `from` is the cursor before this request changed it. A board that is not open offers no move. */
export function boardViewOf(history: History, isOpen: boolean, from?: number): BoardView {
  const steps = stepsOf(history);
  const played = steps.map((step) => playedOf(history, step));
  const since = from !== undefined && from < history.cursor ? from : -1;
  const table = tableAt(history, since, steps);
  const lock = isOpen && isLocked(table.view) ? lockOf(table.view) : undefined;
  const lost = lock && { lock, wayBack: wayBackOf(history, steps) };
  const offer = isOpen && !lost ? autoplayOf(steps.at(-1)?.position ?? history.opening) : undefined;
  const undone = history.moves[history.cursor];
  const takenBack = (from ?? 0) - history.cursor;
  return {
    table,
    moveCount: history.cursor,
    legal: isOpen ? legalMoves(table.view) : [],
    choices: isOpen ? distinctMoves(table.view) : [],
    played,
    latest: played.slice(since),
    tookBack: undone && takenBack > 0 ? { count: takenBack, first: undone } : undefined,
    autoplay: offer && { kind: offer.kind, count: offer.moves.length },
    lost,
    canRedo: undone !== undefined,
  };
}
