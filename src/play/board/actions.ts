// Works out what a tap does to a line of moves. It is the same for every kind of board.
import { sureMove } from '../../engine/autoplay.ts';
import { type History, positionOf, record, seek, stepsOf } from '../../engine/history.ts';
import { mask, type Position } from '../../engine/position.ts';
import { advance, isLegal, type Move } from '../../engine/rules.ts';
import { finishingMoves } from '../../solver/finish.ts';
import { advanceAll } from '../../solver/lines.ts';
import { isLocked } from '../../solver/locks.ts';
import { Refusal } from '../core/refusal.ts';
import { autoplayOf } from './autoplay.ts';

/** Restart is a rewind to 0. */
export type BoardAction =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'autoplay' | 'redo' | 'undo' }
  | { readonly kind: 'rewind'; readonly cursor: number };

/**
 * Gives the move that auto-play makes here, if any. It makes none once there is a lock, so that the player
 * sees the position in which the game was lost.
 */
function automaticMove(position: Position): Move | undefined {
  const view = mask(position);
  const move = sureMove(view);
  return move && !isLocked(view) ? move : undefined;
}

function automaticMoves(position: Position): readonly Move[] {
  const move = automaticMove(position);
  return move ? [move, ...automaticMoves(advance(position, move).position)] : finishingMoves(position);
}

/**
 * Gives the cursors that Undo and Redo stop at with auto-play on: the line's two ends, and each position in
 * between where auto-play has no move.
 */
function stopsOf(history: History): number[] {
  const { length } = history.moves;
  const choices = stepsOf(seek(history, length)).flatMap(({ position }, at) =>
    automaticMove(position) ? [] : at + 1,
  );
  return [0, ...choices, length];
}

/** Undo and Redo move the cursor along the player's own line, and add nothing to it. */
function cursorAfter(history: History, kind: 'undo' | 'redo', autoPlay: boolean): number | undefined {
  const { moves, cursor } = history;
  const stops = autoPlay ? stopsOf(history) : [...moves.keys(), moves.length];
  return kind === 'undo' ? stops.findLast((stop) => stop < cursor) : stops.find((stop) => stop > cursor);
}

function movesFor(action: BoardAction, position: Position): readonly Move[] {
  if (action.kind === 'move') return isLegal(mask(position), action.move) ? [action.move] : [];
  return autoplayOf(position)?.moves ?? [];
}

/** With `autoPlay`, sure moves and Finish follow a move by themselves, and Undo and Redo pass over them. */
export function historyAfter(history: History, action: BoardAction, autoPlay = false): History {
  if (action.kind === 'rewind') {
    if (action.cursor < 0 || action.cursor >= history.cursor) throw new Refusal('illegal-move');
    return seek(history, action.cursor);
  }
  if (action.kind === 'undo' || action.kind === 'redo') {
    const cursor = cursorAfter(history, action.kind, autoPlay);
    if (cursor === undefined) throw new Refusal('illegal-move');
    return seek(history, cursor);
  }
  const position = positionOf(history);
  const chosen = movesFor(action, position);
  if (chosen.length === 0) throw new Refusal('illegal-move');
  const automatic = autoPlay ? automaticMoves(advanceAll(position, chosen)) : [];
  return [...chosen, ...automatic].reduce(record, history);
}
