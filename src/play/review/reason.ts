// Explains why a move loses, with all that a picture needs to show it.
import type { Card } from '../../engine/cards.ts';
import { mask, type Position, type View } from '../../engine/position.ts';
import type { LossReason, Option } from '../../solver/findings.ts';
import { advanceAll } from '../../solver/lines.ts';
import { reasonOf } from '../../solver/reasons.ts';

export interface Reason extends LossReason {
  /** The table after the losing move and the reason's own moves. */
  readonly view: View;
  /**
   * Lists each column's face-down cards from the base up. Only those that the reason names are given, and the
   * rest are undefined.
   */
  readonly revealed: readonly (readonly (Card | undefined)[])[];
}

/**
 * `before` is the position in which the move could be played. It gives nothing if the reason would be too
 * long to follow.
 */
export function reasonFor(before: Position, { move, example }: Option): Reason | undefined {
  const lost = advanceAll(before, [move]);
  const reason = reasonOf(lost, example);
  if (!reason) return undefined;
  const position = advanceAll(lost, reason.moves);
  const revealed = position.columns.map(({ down }) =>
    down.map((card) => (reason.cards.includes(card) ? card : undefined)),
  );
  return { ...reason, view: mask(position), revealed };
}
