// What a tap does to a shared board.

import { seek } from '../../engine/history.ts';
import { formatMove } from '../../engine/notation.ts';
import type { SharedBoard } from '../../store/shared-boards.ts';
import { SECOND } from '../../support/clock.ts';
import type { BoardAction } from '../board/actions.ts';
import { meetDeal } from '../board/meeting.ts';
import { type BoardRef, MidEnd } from '../board/mid-end.ts';
import { landingOf } from '../board/way-back.ts';
import { markActive } from '../core/activity.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { gradeOf, hasGameAtStake } from '../game/secrets.ts';
import { idleAt, isInCharge, refuseIfRemoved, takenBackAt } from './rights.ts';
import { findShared, type SharedView, sharedViewOf } from './view.ts';

/**
 * A change takes about this long to reach a phone and be noticed. A tap that comes sooner was aimed at the
 * board before it.
 */
const NOTICING_MS = SECOND;
/**
 * For this long after a change, its edit may still be on its way to the message. A stale tap that comes later
 * has the board redrawn.
 */
const ARRIVING_MS = 3 * SECOND;

/**
 * If a player's move got in just ahead of someone else's tap, they wait this long or until someone else has
 * played. That keeps a fast tapper from shutting others out.
 */
const GIVING_WAY_MS = 5 * SECOND;

/** The key of that wait. It includes the revision, so anyone else's change ends the wait. */
const holdKeyOf = ({ id, revision }: SharedBoard): string => `${id} ${revision}`;

export interface SharedTap extends BoardRef {
  /** The message had gone unchanged for this long when it was tapped, if Discord says. */
  readonly shownMs?: number;
  /** The message that was tapped, which may be an older copy of the board. */
  readonly message?: string;
  readonly isEnding?: boolean;
}

const SHARED_BOARD = new MidEnd<SharedBoard, SharedView, SharedTap>({
  name: 'shared',

  find(context, id) {
    const board = findShared(context, id);
    refuseIfRemoved(context, board.place);
    if (hasGameAtStake(context, board.deal)) throw new Refusal('own-game');
    return board;
  },

  isOvertaken({ store, player, limits, clock }, board, tap) {
    const age = Math.abs(clock() - board.actedAt);
    const isActor = store.sharedBoards.seatOf(board.id, player) === board.actor;
    if (tap.isEnding) return false;
    if (isActor && limits.isHeld(holdKeyOf(board))) throw new Refusal('give-way');
    if (isActor) return false;
    const isUnread = limits.areOn && board.revision > 0 && (tap.shownMs ?? age) < NOTICING_MS;
    // A change is on its way only to the message that it was made on. An older copy has to be redrawn.
    const isArriving = age < ARRIVING_MS && (tap.message ?? null) === board.actedOn;
    const isOvertaken = board.revision === tap.revision ? isUnread : isArriving;
    if (isOvertaken) limits.hold(holdKeyOf(board), GIVING_WAY_MS);
    return isOvertaken;
  },

  follow: (context, before, { history: { cursor } }) => ({ takenBack: takenBackAt(context, before, cursor) }),

  save(writing, before, after, tap) {
    const { store, player, clock } = writing;
    meetDeal(writing, after.deal);
    const actor = store.sharedBoards.seat(after.id, player);
    const [cursorBefore, { moves }] = [before.history.cursor, after.history];
    // A move that is played again still belongs to whoever first made it. Otherwise a player could replay it,
    // and then take it back as their own.
    const played = before.history.moves.map(formatMove);
    const firstNew = moves.findIndex((move, at) => formatMove(move) !== played[at]);
    const movers = moves.map((_, at) =>
      firstNew >= 0 && at >= firstNew ? actor : (before.movers[at] ?? actor),
    );
    const saved = { ...after, movers, actor, cursorBefore, actedAt: clock(), actedOn: tap?.message ?? null };
    store.sharedBoards.save(saved);
    markActive(writing, after.place);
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

/** Anyone may go back from a known loss, however many of other people's moves that takes back. */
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

/**
 * Gives the tap the board's present revision. End and Restart mean the same whatever has been played since,
 * so they are never stale.
 */
const ending = (context: PlayerContext, tap: SharedTap): SharedTap => ({
  ...tap,
  revision: findShared(context, tap.id).revision,
  isEnding: true,
});

/**
 * The question replaces the board's last row, and the next move would wipe it. So the player who moved last
 * must wait a moment, to leave time for an answer.
 */
export function askToEndShared(context: PlayerContext, tap: SharedTap): SharedView {
  const board = requireCharge(context, SHARED_BOARD.open(context, ending(context, tap)));
  if (context.store.sharedBoards.seatOf(board.id, context.player) !== board.actor)
    context.limits.hold(holdKeyOf(board), GIVING_WAY_MS);
  return sharedViewOf(context, board);
}

export async function endShared(
  context: PlayerContext,
  tap: SharedTap,
  choice: 'end' | 'restart',
): Promise<SharedView> {
  const ended = await context.write((writing) => {
    const board = requireCharge(context, SHARED_BOARD.open(context, ending(context, tap)));
    const change: Partial<SharedBoard> =
      choice === 'end'
        ? { status: 'given-up' }
        : SHARED_BOARD.after(context, board, { kind: 'rewind', cursor: 0 });
    return SHARED_BOARD.commit(writing, board, change, tap);
  });
  return sharedViewOf(context, ended);
}
