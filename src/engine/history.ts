import type { Position } from './position.ts';
import { advance, type Move, type Step, sameMove } from './rules.ts';

/** A game's record. Moves from the cursor on have been undone, and can be redone. */
export interface History {
  readonly opening: Position;
  readonly moves: readonly Move[];
  readonly cursor: number;
}

export const begin = (opening: Position): History => ({ opening, moves: [], cursor: 0 });

/** One tap replays its game several times, so each replay reuses as much of the last one as still holds. */
let lastReplay: { readonly opening?: Position; readonly steps: readonly Step[] } = { steps: [] };

/** The moves up to the cursor, each with what followed from it. */
export function stepsOf({ opening, moves, cursor }: History): Step[] {
  const known = lastReplay.opening === opening ? lastReplay.steps.slice(0, cursor) : [];
  const parting = known.findIndex(({ move }, at) => move !== moves[at]);
  const steps = parting < 0 ? known : known.slice(0, parting);
  for (const move of moves.slice(steps.length, cursor))
    steps.push(advance(steps.at(-1)?.position ?? opening, move));
  lastReplay = { opening, steps };
  return [...steps];
}

export const positionOf = (history: History): Position =>
  stepsOf(history).at(-1)?.position ?? history.opening;

/** Adds a legal move. Repeating the move that was undone keeps the rest for Redo. */
export function record(history: History, move: Move): History {
  const { opening, moves, cursor } = history;
  const undone = moves[cursor];
  if (undone && sameMove(undone, move)) return seek(history, cursor + 1);
  return { opening, moves: [...moves.slice(0, cursor), move], cursor: cursor + 1 };
}

/** Undo, redo, rewind and restart are all moves of the cursor. */
export const seek = (history: History, cursor: number): History => ({
  ...history,
  cursor: Math.max(0, Math.min(cursor, history.moves.length)),
});
