// What a tap does to a shared board.
import { seek } from '../../engine/history.ts';
import type { SharedBoard } from '../../store/shared-boards.ts';
import { SECOND } from '../../support/clock.ts';
import type { BoardAction } from '../board/actions.ts';
import { meetDeal } from '../board/meeting.ts';
import { type BoardRef, MidEnd } from '../board/mid-end.ts';
import { landingOf } from '../board/way-back.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { gradeOf, hasGameAtStake } from '../game/secrets.ts';
import { idleAt, isInCharge, TAKE_BACKS, takenBackAt } from './rights.ts';
import { findShared, type SharedView, sharedViewOf } from './view.ts';

/** A change takes this long to reach a phone and be noticed, and to stop a finger that was on its way. */
const NOTICING_MS = SECOND;
/** Within this time a change is on its way to the message. After it, a tap that missed it has the board redrawn. */
const ARRIVING_MS = 3 * SECOND;

export interface SharedTap extends BoardRef {
  /** How long the message had been as it is, if Discord says. */
  readonly shownMs?: number;
  /** The message that was tapped, which may be an older copy of the board. */
  readonly message?: string;
}

const SHARED_BOARD = new MidEnd<SharedBoard, SharedView, SharedTap>({
  name: 'shared',

  find(context, id) {
    const board = findShared(context, id);
    if (hasGameAtStake(context, board.deal)) throw new Refusal('own-game');
    return board;
  },

  isOvertaken({ store, player, limits, clock }, board, tap) {
    const age = Math.abs(clock() - board.actedAt);
    if (board.revision !== tap.revision) return age < ARRIVING_MS;
    const isUnread = limits.areOn && board.revision > 0 && (tap.shownMs ?? age) < NOTICING_MS;
    return isUnread && store.sharedBoards.seatOf(board.id, player) !== board.actor;
  },

  follow(context, before, { history: { cursor } }) {
    const seat = context.store.sharedBoards.seatOf(before.id, context.player);
    const takenBack = takenBackAt(before, seat, cursor);
    const goesTooFar = cursor < before.history.cursor && takenBack > TAKE_BACKS;
    if (goesTooFar && !isInCharge(context, before)) throw new Refusal('too-far-back');
    return { takenBack };
  },

  save(writing, before, after, tap) {
    const { store, player, clock } = writing;
    meetDeal(writing, after.deal);
    const actor = store.sharedBoards.seat(after.id, player);
    const [cursorBefore, { moves, cursor }] = [before.history.cursor, after.history];
    const movers = moves.map((_, at) =>
      at >= cursorBefore && at < cursor ? actor : (before.movers[at] ?? actor),
    );
    const saved = { ...after, movers, actor, cursorBefore, actedAt: clock() };
    store.sharedBoards.save(saved);
    if (tap?.message) store.outbox.markOthers('together', after.id, tap.message);
    return saved;
  },

  show: sharedViewOf,
});

export const playShared = (
  context: PlayerContext,
  tap: SharedTap,
  action: BoardAction,
): Promise<SharedView> => SHARED_BOARD.play(context, tap, action);

/** Anyone may go back from a plain loss, however many moves of others that takes back. */
export async function goBackShared(context: PlayerContext, tap: SharedTap): Promise<SharedView> {
  const board = SHARED_BOARD.open(context, tap);
  const landing = await landingOf(context, board, gradeOf(board).verdict);
  if (!landing) throw new Refusal('no-way-back');
  return SHARED_BOARD.change(context, tap, () => ({
    history: seek(board.history, landing.cursor),
    takenBack: 0,
  }));
}

function requireCharge(context: PlayerContext, board: SharedBoard): SharedBoard {
  if (!isInCharge(context, board)) throw new Refusal('not-in-charge', idleAt(board));
  return board;
}

export const askToEndShared = (context: PlayerContext, tap: SharedTap): SharedView =>
  sharedViewOf(context, requireCharge(context, SHARED_BOARD.open(context, tap)));

export const endShared = (
  context: PlayerContext,
  tap: SharedTap,
  choice: 'end' | 'restart',
): Promise<SharedView> =>
  SHARED_BOARD.change(context, tap, (board) => {
    requireCharge(context, board);
    return choice === 'end'
      ? { status: 'given-up' }
      : SHARED_BOARD.after(context, board, { kind: 'rewind', cursor: 0 });
  });
