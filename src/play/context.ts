import type { Solver } from '../solver/solver.ts';
import type { Place } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Clock } from '../support/clock.ts';
import type { Random } from '../support/random.ts';
import type { Limits } from './limits.ts';

/** What all players share. */
export interface Services {
  readonly store: Store;
  readonly solver: Solver;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly random: Random;
}

/** One player, doing one thing, in one place. */
export interface Visit extends Services {
  readonly player: string;
  /** As Discord gave it: it must be escaped before it is shown. */
  readonly name: string;
  readonly place: Place;
}

const ID_HALF = 7;

export function newId({ random }: Services): string {
  const half = (): string =>
    random(36 ** ID_HALF)
      .toString(36)
      .padStart(ID_HALF, '0');
  return half() + half();
}
