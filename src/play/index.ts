// All that the layers above may use of play. They get bound functions and plain data, and never the store.

import * as account from './account.ts';
import challenge from './challenge/index.ts';
import { trackPost } from './chores/deliveries.ts';
import deliveries from './chores/index.ts';
import { contextFor, type Identity, type PlayerContext, type Services } from './core/context.ts';
import daily from './daily/index.ts';
import game from './game/index.ts';
import puzzle from './puzzle/index.ts';
import review from './review/index.ts';
import scores from './scores/index.ts';
import server from './server/index.ts';
import sharedBoard from './shared-board/index.ts';

export {
  type Attempt,
  DMS,
  type Entry,
  PREFERENCES,
  type Preferences,
  type Score,
} from '../store/records.ts';
export * from './challenge/index.ts';
export * from './chores/index.ts';
export { POINTS } from './core/counting.ts';
export { isPeriod, PERIODS, type Period } from './core/periods.ts';
export { Refusal, type RefusalCode, refusalFor } from './core/refusal.ts';
export * from './daily/index.ts';
export * from './game/index.ts';
export * from './puzzle/index.ts';
export * from './review/index.ts';
export * from './scores/index.ts';
export * from './server/index.ts';
export * from './shared-board/index.ts';

/** Each feature's index gives its actions as its default export. */
const ACTIONS = {
  ...account,
  ...game,
  ...review,
  ...puzzle,
  ...sharedBoard,
  ...daily,
  ...challenge,
  ...scores,
  ...server,
  trackPost,
};

type Bound<Actions, First> = {
  readonly [Name in keyof Actions]: Actions[Name] extends (first: First, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Result
    : never;
};

function bind<First, Actions extends Record<string, (first: First, ...rest: never[]) => unknown>>(
  actions: Actions,
  first: First,
): Bound<Actions, First> {
  const bound = Object.entries(actions).map(([name, action]) => [name, action.bind(undefined, first)]);
  return Object.fromEntries(bound);
}

/** What one player can do, in one place. */
export type Player = Bound<typeof ACTIONS, PlayerContext> & { readonly id: string; readonly name: string };

export type Deliveries = Bound<typeof deliveries, Services>;

export interface Play {
  as(identity: Identity): Player;
  readonly deliveries: Deliveries;
}

export const createPlay = (services: Services): Play => ({
  as: (identity) => ({
    id: identity.player,
    name: identity.name,
    ...bind(ACTIONS, contextFor(services, identity)),
  }),
  deliveries: bind(deliveries, services),
});
