// What a tap does to a position and its moves, whoever they belong to.
import { autoplay, sureMove } from '../../engine/autoplay.ts';
import { type History, positionOf, record, seek, stepsOf } from '../../engine/history.ts';
import { mask, type Position } from '../../engine/position.ts';
import { advance, isLegal, type Move } from '../../engine/rules.ts';
import { advanceAll } from '../../solver/lines.ts';
import { Refusal } from '../core/refusal.ts';

/** Restart is a rewind to 0. */
export type BoardAction =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'autoplay' | 'redo' | 'undo' }
  | { readonly kind: 'rewind'; readonly cursor: number };

/** The moves that cannot hurt, one after another. */
function sureMoves(position: Position): readonly Move[] {
  const move = sureMove(mask(position));
  if (move) return [move, ...sureMoves(advance(position, move).position)];
  const offer = autoplay(position);
  return offer?.kind === 'finish' ? offer.moves : [];
}

/** The cursor of the last position where the player had something to decide. */
const lastChoice = (history: History): number =>
  stepsOf(history)
    .slice(0, -1)
    .findLastIndex(({ position }) => !sureMove(mask(position))) + 1;

function back(history: History, cursor: number): History {
  if (cursor < 0 || cursor >= history.cursor) throw new Refusal('illegal-move');
  return seek(history, cursor);
}

function movesFor(action: BoardAction, position: Position, { moves, cursor }: History): readonly Move[] {
  if (action.kind === 'move') return isLegal(mask(position), action.move) ? [action.move] : [];
  return action.kind === 'redo' ? moves.slice(cursor, cursor + 1) : (autoplay(position)?.moves ?? []);
}

/** With `autoPlay`, sure moves follow by themselves, and Undo takes them back too. */
export function historyAfter(history: History, action: BoardAction, autoPlay = false): History {
  if (action.kind === 'rewind') return back(history, action.cursor);
  if (action.kind === 'undo') return back(history, autoPlay ? lastChoice(history) : history.cursor - 1);
  const position = positionOf(history);
  const chosen = movesFor(action, position, history);
  if (chosen.length === 0) throw new Refusal('illegal-move');
  return [...chosen, ...(autoPlay ? sureMoves(advanceAll(position, chosen)) : [])].reduce(record, history);
}
