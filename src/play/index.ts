// The layers above may use only what this file exports. They get bound functions and plain data, and never
// the store itself.

import type { Person } from '../store/records.ts';
import * as account from './account.ts';
import * as challenge from './challenge/index.ts';
import * as claims from './chores/claims.ts';
import { closeBeforeAnswering } from './chores/closings.ts';
import { trackPost, wakeThread } from './chores/deliveries.ts';
import * as deliveries from './chores/index.ts';
import {
  contextFor,
  type Identity,
  type PlayerContext,
  personOf,
  readsLists,
  type Services,
} from './core/context.ts';
import * as daily from './daily/index.ts';
import * as game from './game/index.ts';
import * as puzzle from './puzzle/index.ts';
import * as review from './review/index.ts';
import * as scores from './scores/index.ts';
import * as server from './server/index.ts';
import * as sharedBoard from './shared-board/index.ts';

export { isPuzzleNumber, PUZZLE_LEVELS } from '../engine/puzzle.ts';
export { isLosing } from '../solver/findings.ts';
export {
  type Attempt,
  DMS,
  type Entry,
  type GradedDeal,
  type Person,
  PREFERENCES,
  type Preferences,
  type Score,
} from '../store/records.ts';
export { StaleTap } from './board/mid-end.ts';
export { TERMS } from './challenge/challenges.ts';
export type * from './challenge/index.ts';
export type * from './chores/claims.ts';
export type * from './chores/index.ts';
export { POINTS_A_STAR, starsOf } from './core/counting.ts';
export { isPeriod, PERIODS, type Period } from './core/periods.ts';
export { Refusal, type RefusalCode, refusalFor } from './core/refusal.ts';
export type * from './daily/index.ts';
export { DIFFICULTY_CHOICES } from './game/deals.ts';
export type * from './game/index.ts';
export { SAMPLE } from './game/sample.ts';
export { DAY_GAMES } from './game/today.ts';
export { FIVE } from './puzzle/five.ts';
export type * from './puzzle/index.ts';
export { LESSON_STEPS, lessonAt } from './puzzle/lesson.ts';
export type * from './review/index.ts';
export { PAGES } from './review/pages.ts';
export type * from './scores/index.ts';
export { TALLIES } from './scores/leaderboard.ts';
export { NAMED_LEADERS, PICTURED_ROWS } from './scores/ranks.ts';
export { LEVELS, SCOPES } from './scores/stats.ts';
export type * from './server/index.ts';
export type * from './shared-board/index.ts';
export { TAKE_BACKS } from './shared-board/rights.ts';

/** Each feature's index exports its actions and their types. */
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
  ...claims,
  closeBeforeAnswering,
  readsLists,
  trackPost,
  wakeThread,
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
  // Every tap binds some hundred actions, and this loop leaves far less garbage than a list of entries would.
  const bound: Record<string, unknown> = {};
  for (const name in actions) bound[name] = actions[name]?.bind(undefined, first);
  return bound as Bound<Actions, First>;
}

/** Everything that one player can do in one place, as functions that already know who is asking. */
export type Player = Bound<typeof ACTIONS, PlayerContext> & Person & { readonly id: string };

export type Deliveries = Bound<typeof deliveries, Services>;

export interface Play {
  as(identity: Identity): Player;
  readonly deliveries: Deliveries;
}

export const createPlay = (services: Services): Play => ({
  as: (identity) =>
    Object.assign(bind(ACTIONS, contextFor(services, identity)), personOf(identity), { id: identity.player }),
  deliveries: bind(deliveries, services),
});
