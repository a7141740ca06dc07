// Decides whether a board offers its one button that plays several moves, and which moves those are.
import { sureMoves } from '../../engine/autoplay.ts';
import type { Position } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import { finishingMoves } from '../../solver/finish.ts';

export interface Autoplay {
  /**
   * `finish` plays out a game that can no longer be lost. `sure` plays the moves that can never cost a win.
   */
  readonly kind: 'finish' | 'sure';
  readonly moves: readonly Move[];
}

/** One sure move is not offered, since its card has a button already. Finish is offered even for one move. */
export function autoplayOf(position: Position): Autoplay | undefined {
  const finish = finishingMoves(position);
  if (finish.length > 0) return { kind: 'finish', moves: finish };
  const sure = sureMoves(position);
  return sure.length > 1 ? { kind: 'sure', moves: sure } : undefined;
}
