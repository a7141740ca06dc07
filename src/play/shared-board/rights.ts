import type { Seat, SharedBoard } from '../../store/shared-boards.ts';
import { MINUTE } from '../../support/clock.ts';
import type { PlayerContext } from '../core/context.ts';

const STARTER: Seat = 0;
const IDLE_MS = 15 * MINUTE;
/** How many of other people's moves one player may take back before someone else has to act. */
export const TAKE_BACKS = 5;

export const idleAt = ({ actedAt }: SharedBoard): number => actedAt + IDLE_MS;

/** Whether the player may end it, restart it, and take back as much as they like. */
export const isInCharge = (
  { store, player, managesServer, clock }: PlayerContext,
  board: SharedBoard,
): boolean =>
  managesServer || clock() >= idleAt(board) || store.sharedBoards.seatOf(board.id, player) === STARTER;

/** The player's count of others' moves taken back, once at that cursor. */
export function takenBackAt(board: SharedBoard, seat: Seat | undefined, cursor: number): number {
  const { history, movers, actor, takenBack } = board;
  const earlier = seat === actor ? takenBack : 0;
  if (cursor >= history.cursor) return earlier;
  return earlier + movers.slice(cursor, history.cursor).filter((mover) => mover !== seat).length;
}
