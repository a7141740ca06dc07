// The one button that plays several moves.
import { sureMoves } from '../../engine/autoplay.ts';
import type { Position } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import { finishingMoves } from '../../solver/finish.ts';

export interface Autoplay {
  /** finish: no order of play can lose. sure: these moves never cost a win. */
  readonly kind: 'finish' | 'sure';
  readonly moves: readonly Move[];
}

/** A single move has its own button, so only Finish is ever offered for one. */
export function autoplayOf(position: Position): Autoplay | undefined {
  const finish = finishingMoves(position);
  if (finish.length > 0) return { kind: 'finish', moves: finish };
  const sure = sureMoves(position);
  return sure.length > 1 ? { kind: 'sure', moves: sure } : undefined;
}
