// Makes the part of a view that games and shared boards have in common. It holds no hidden card.
import type { Card, Suit } from '../../engine/cards.ts';
import { type History, positionOf, seek, stepsOf } from '../../engine/history.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { distinctMoves, legalMoves, type Move, type Step } from '../../engine/rules.ts';
import { type TableView, tableAt } from '../../engine/table-view.ts';
import type { Lock } from '../../solver/findings.ts';
import { lockOf } from '../../solver/locks.ts';
import { type Autoplay, autoplayOf } from './autoplay.ts';
import type { Lines } from './lines.ts';
import { NO_TRIES, type Tries, triesOf } from './tries.ts';

/** A move, with the cards that it dealt or turned up and the suits that it completed. */
export interface PlayedMove {
  readonly move: Move;
  readonly dealt: readonly Card[];
  readonly flipped: readonly Card[];
  readonly lifted: readonly Suit[];
}

export interface BoardView extends Pick<Tries, 'tried' | 'losing'> {
  readonly moveCount: number;
  readonly table: TableView;
  readonly legal: readonly Move[];
  /**
   * The legal moves, with only one of any that have the same effect, such as a King's to two empty columns.
   */
  readonly choices: readonly Move[];
  readonly played: readonly PlayedMove[];
  /** The moves that this request made. If it made none, this has the last move that was played. */
  readonly latest: readonly PlayedMove[];
  /**
   * Says how many moves this request took back. Only the first is given, since a later one could name a card
   * that is face down again.
   */
  readonly tookBack?: { readonly count: number; readonly first: Move };
  readonly autoplay?: { readonly kind: Autoplay['kind']; readonly count: number };
  /** The game cannot be won from here. It has a lock if the face-up cards give a reason that a person can follow. */
  readonly lost?: { readonly by: NonNullable<Tries['lostBy']>; readonly lock?: Lock };
  readonly canRedo: boolean;
  /** If this request won the game, this is the position before it. The film of the win starts there. */
  readonly wonFrom?: Position;
}

export const playedOf = ({ opening }: History, { move, flipped, lifted }: Step): PlayedMove => ({
  move,
  dealt: move === 'deal' ? opening.reserve : [],
  flipped,
  lifted,
});

/** `from` is the cursor before this request changed it. A board that is not open offers no move. */
export function boardViewOf(lines: Lines, isOpen: boolean, from?: number): BoardView {
  const { history } = lines;
  const steps = stepsOf(history);
  const played = steps.map((step) => playedOf(history, step));
  const since = from !== undefined && from < history.cursor ? from : -1;
  const table = tableAt(history, since, steps);
  const position = steps.at(-1)?.position ?? history.opening;
  const { tried, losing, lostBy } = isOpen ? triesOf(lines) : NO_TRIES;
  const lost = lostBy && { by: lostBy, lock: lockOf(table.view) };
  const offer = isOpen && !lost ? autoplayOf(position) : undefined;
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
    tried,
    losing,
    canRedo: undone !== undefined,
    wonFrom: since >= 0 && isWon(table.view) ? positionOf(seek(history, since)) : undefined,
  };
}
