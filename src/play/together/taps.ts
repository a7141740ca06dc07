// What a tap does to a shared board.
import { type History, positionOf } from '../../engine/history.ts';
import { isWon, mask } from '../../engine/position.ts';
import type { SharedBoard } from '../../store/together.ts';
import { SECOND } from '../../support/clock.ts';
import { type BoardAction, historyAfter } from '../board/actions.ts';
import { linesAfter } from '../board/lines.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { hasGameAtStake, idleAt, isInCharge, TAKE_BACKS, takenBackAt } from './rights.ts';
import { findShared, type SharedRef, type SharedView, sharedViewOf } from './shared-view.ts';

/** For a change to reach a phone and be noticed, and for a finger that was on its way to stop. */
const NOTICING_MS = SECOND;
/** Within this time a change is on its way to the message. After it, a tap that missed it has the board redrawn. */
const ARRIVING_MS = 3 * SECOND;

export interface SharedTap extends SharedRef {
  /** How long the message had been as it is, if Discord says. */
  readonly shownMs?: number;
  /** The message that was tapped, which may be an older copy of the board. */
  readonly message?: string;
}

export type TapResult =
  | { readonly kind: 'board' | 'question'; readonly board: SharedView }
  /** Someone else was just ahead, and the board will say who. */
  | { readonly kind: 'overtaken' }
  | { readonly kind: 'not-in-charge'; readonly idleAt: number }
  | { readonly kind: 'too-far-back' | 'own-game' | 'no-way-back' };

/** The answer to a tap that was aimed at some other board than the present one. */
function missed(context: PlayerContext, board: SharedBoard, tap: SharedTap): TapResult | undefined {
  const { store, player, limits, clock } = context;
  const age = Math.abs(clock() - board.actedAt);
  if (board.revision !== tap.revision || board.status !== 'open') {
    return age < ARRIVING_MS ? { kind: 'overtaken' } : { kind: 'board', board: sharedViewOf(context, board) };
  }
  const isUnread = limits.areOn && board.revision > 0 && (tap.shownMs ?? age) < NOTICING_MS;
  const isOthers = isUnread && store.sharedBoards.seatOf(board.id, player) !== board.actor;
  return isOthers ? { kind: 'overtaken' } : undefined;
}

function commit(
  context: InWrite<PlayerContext>,
  board: SharedBoard,
  history: History,
  change: Partial<Pick<SharedBoard, 'status' | 'takenBack'>> = {},
): TapResult {
  const { store, player, name } = context;
  store.players.introduce(player, board.place, name);
  const actor = store.sharedBoards.seat(board.id, player);
  const cursorBefore = board.history.cursor;
  const changed: SharedBoard = {
    ...board,
    ...linesAfter(board, history),
    movers: history.moves.map((_, at) =>
      at >= cursorBefore && at < history.cursor ? actor : (board.movers[at] ?? actor),
    ),
    revision: board.revision + 1,
    actedAt: context.clock(),
    actor,
    cursorBefore,
    takenBack: actor === board.actor ? board.takenBack : 0,
    ...change,
  };
  store.sharedBoards.save(changed);
  return { kind: 'board', board: sharedViewOf(context, changed) };
}

/** Checks the revision and makes the change in one write, so that taps at the same moment make one change. */
const act = (
  context: PlayerContext,
  tap: SharedTap,
  change: (writing: InWrite<PlayerContext>, board: SharedBoard) => TapResult,
): Promise<TapResult> =>
  context.write((writing) => {
    const board = findShared(context, tap.id);
    if (hasGameAtStake(context, board.deal)) return { kind: 'own-game' };
    if (tap.message) writing.store.outbox.markOthers('together', board.id, tap.message);
    return missed(context, board, tap) ?? change(writing, board);
  });

export const playShared = (context: PlayerContext, tap: SharedTap, action: BoardAction): Promise<TapResult> =>
  act(context, tap, (writing, board) => {
    const history = historyAfter(board.history, action);
    const seat = context.store.sharedBoards.seatOf(board.id, context.player);
    const takenBack = takenBackAt(board, seat, history.cursor);
    const goesBack = history.cursor < board.history.cursor;
    if (goesBack && takenBack > TAKE_BACKS && !isInCharge(context, board)) return { kind: 'too-far-back' };
    const status = isWon(mask(positionOf(history))) ? 'won' : 'open';
    return commit(writing, board, history, { status, takenBack });
  });

/** Goes back to the last position that could be won. Anyone may, since no move after it was of any use. */
export async function rescueShared(context: PlayerContext, tap: SharedTap): Promise<TapResult> {
  const { solver, limits, player } = context;
  const asked = findShared(context, tap.id);
  const miss = missed(context, asked, tap);
  if (miss) return miss;
  const advice = await limits.inTurn(player, () => solver.advise(asked.history));
  if (advice.kind !== 'lost') return { kind: 'no-way-back' };
  return act(context, tap, (writing, board) =>
    commit(writing, board, historyAfter(board.history, { kind: 'rewind', cursor: advice.rescue })),
  );
}

/** With no choice made, it only asks. */
export const endShared = (
  context: PlayerContext,
  tap: SharedTap,
  choice?: 'end' | 'restart',
): Promise<TapResult> =>
  act(context, tap, (writing, board) => {
    if (!isInCharge(context, board)) return { kind: 'not-in-charge', idleAt: idleAt(board) };
    if (!choice) return { kind: 'question', board: sharedViewOf(context, board) };
    if (choice === 'end') return commit(writing, board, board.history, { status: 'given-up' });
    return commit(writing, board, historyAfter(board.history, { kind: 'rewind', cursor: 0 }));
  });
