// Who may do what on a shared board. Anyone can play, and no one person can throw away the others' game.
import type { DealNumber } from '../../engine/deal-number.ts';
import type { Seat, SharedBoard } from '../../store/together.ts';
import { MINUTE } from '../../support/clock.ts';
import { boardViewOf } from '../board/board-view.ts';
import type { PlayerContext } from '../core/context.ts';
import { gamesOn } from '../game/games.ts';
import { mustStayAlone } from '../game/secrets.ts';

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

/** The player's count of others' moves taken back, once at that cursor. Moves into a plain loss are not counted. */
export function takenBackAt(board: SharedBoard, seat: Seat | undefined, cursor: number): number {
  const { history, movers, actor, takenBack } = board;
  const earlier = seat === actor ? takenBack : 0;
  if (cursor >= history.cursor) return earlier;
  const sound = boardViewOf(history, true).lost?.wayBack ?? history.cursor;
  return earlier + movers.slice(cursor, sound).filter((mover) => mover !== seat).length;
}

/** The player has a game of their own on that deal, whose standing rests on their not knowing it. */
export const hasGameAtStake = (context: PlayerContext, deal: DealNumber): boolean =>
  gamesOn(context, deal).some((game) => game.status === 'open' && !game.advantage && mustStayAlone(game));
