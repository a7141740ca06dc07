import { type History, stepsOf } from '../../engine/history.ts';
import { mask, type Position, type View } from '../../engine/position.ts';
import type { Step } from '../../engine/rules.ts';
import type { Scene } from '../../render/scene.ts';

/** A history played out once, for all the parts of a message to share. */
export interface Table {
  readonly steps: readonly Step[];
  readonly position: Position;
  readonly view: View;
  readonly scene: Scene;
}

export function tableOf(history: History): Table {
  const steps = stepsOf(history);
  const last = steps.at(-1);
  const position = last?.position ?? history.opening;
  const view = mask(position);
  // The reserve has been dealt in this case, so its cards are no secret.
  const moved = last?.move === 'deal' ? history.opening.reserve : last && [last.move.card];
  return { steps, position, view, scene: { view, moved, flipped: last?.flipped } };
}
