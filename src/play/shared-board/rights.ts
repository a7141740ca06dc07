import type { Place } from '../../store/records.ts';
import type { Seat, SharedBoard } from '../../store/shared-boards.ts';
import { MINUTE } from '../../support/clock.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';

const STARTER: Seat = 0;
const IDLE_MS = 15 * MINUTE;
/**
 * A player may take back other people's moves only until the board is this many moves behind its furthest
 * point.
 */
export const TAKE_BACKS = 5;

export const idleAt = ({ actedAt }: SharedBoard): number => actedAt + IDLE_MS;

/**
 * Says whether the player may end the board, restart it, and take back any number of moves. Its starter and
 * admins always may, and so may anyone once it has been idle for a while.
 */
export const isInCharge = (
  { store, player, managesServer, clock }: PlayerContext,
  board: SharedBoard,
): boolean =>
  managesServer || clock() >= idleAt(board) || store.sharedBoards.seatOf(board.id, player) === STARTER;

export function refuseIfRemoved({ store, player }: PlayerContext, place: Place): void {
  if (store.servers.isRemoved(place, player)) throw new Refusal('barred');
}

/**
 * Gives the board's `takenBack` after it moves to that cursor, or refuses a player who may not go back so
 * far.
 */
export function takenBackAt(context: PlayerContext, board: SharedBoard, cursor: number): number {
  const { id, history, movers } = board;
  const takenBack = Math.max(0, board.takenBack + history.cursor - cursor);
  if (cursor >= history.cursor) return takenBack;
  if (isInCharge(context, board)) return 0;
  const seat = context.store.sharedBoards.seatOf(id, context.player);
  const isOwn = movers.slice(cursor, history.cursor).every((mover) => mover === seat);
  if (takenBack > TAKE_BACKS && !isOwn) throw new Refusal('too-far-back');
  return takenBack;
}
