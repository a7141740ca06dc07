// What the channel sees of a shared board. It is the same for everyone, whoever asks.

import type { DealNumber } from '../../engine/deal-number.ts';
import type { Seat, SharedBoard } from '../../store/shared-boards.ts';
import { type BoardView, boardViewOf } from '../board/board-view.ts';
import type { BoardRef } from '../board/mid-end.ts';
import type { Services } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type Grade, gradeOf } from '../game/secrets.ts';

export interface SharedView extends BoardView, BoardRef, Pick<SharedBoard, 'status' | 'locale'> {
  readonly deal: DealNumber;
  readonly grade: Grade;
  /** The name of the player who made the latest change. It is absent once they have erased their data. */
  readonly actor?: string;
  /** The names of all who made a move of the present line, in the order that they joined. */
  readonly players: readonly string[];
}

export function findShared({ store }: Services, id: string): SharedBoard {
  const board = store.sharedBoards.get(id);
  if (!board) throw new Refusal('no-such-game');
  return board;
}

export function sharedViewOf({ store }: Services, board: SharedBoard): SharedView {
  const { id, revision, status, locale, deal, cursorBefore } = board;
  const isOpen = status === 'open';
  const names = store.sharedBoards.names(id);
  const nameAt = (seat: Seat): string | undefined => names[seat] ?? undefined;
  return {
    ...boardViewOf(board, isOpen, cursorBefore),
    id,
    revision,
    status,
    locale,
    deal,
    grade: gradeOf(board),
    actor: nameAt(board.actor),
    players: names.flatMap((name, seat) => (name !== null && board.movers.includes(seat) ? name : [])),
  };
}

export const sharedBoard = (services: Services, id: string): SharedView =>
  sharedViewOf(services, findShared(services, id));
