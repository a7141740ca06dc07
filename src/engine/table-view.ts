import type { Card } from './cards.ts';
import { type History, stepsOf } from './history.ts';
import { mask, type View } from './position.ts';

/** The table at the cursor, and the cards that have just moved or turned up. Nothing in it is hidden. */
export interface TableView {
  readonly view: View;
  readonly moved: readonly Card[];
  readonly flipped: readonly Card[];
}

/** `from` is the cursor that the latest moves were made from; left out, only the last move is the latest. */
export function tableAt(history: History, from = -1, steps = stepsOf(history)): TableView {
  const latest = steps.slice(from);
  return {
    view: mask(steps.at(-1)?.position ?? history.opening),
    moved: latest.flatMap(({ move }) => (move === 'deal' ? history.opening.reserve : move.card)),
    flipped: latest.flatMap(({ flipped }) => flipped),
  };
}
