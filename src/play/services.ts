// Builds the services that all players share, and connects the daily and the challenge to games.

import type { Store, WritableStore } from '../store/store.ts';
import { Calendar } from '../support/calendar.ts';
import { CHALLENGE } from './challenge/contest.ts';
import { POST_KINDS } from './chores/post-kinds.ts';
import { countingServices, newInvitations, type Services } from './core/context.ts';
import { Demand } from './core/demand.ts';
import { Limits, type Rates } from './core/limits.ts';
import { DAILY } from './daily/contest.ts';
import { finishRecounts } from './scores/recount.ts';

export interface ServiceOptions extends Pick<Services, 'store' | 'solver' | 'clock' | 'random'> {
  readonly rates: Rates;
  /** If this is left out, the time zone that is stored in the database stays in use. */
  readonly timeZone?: string;
}

/**
 * A new time zone starts with the next day, so that today's daily still ends when its boards say that it
 * will.
 */
function adoptZone(store: WritableStore, zone: string, now: number): void {
  const changes = store.dailies.zoneChanges();
  const day = store.servers.hasAnyGame() ? new Calendar(changes).dayOf(now) + 1 : 0;
  const present = changes.findLast((change) => change.day < day)?.zone ?? 'UTC';
  store.dailies.planZone(day, zone === present ? undefined : zone);
}

export async function createServices({ rates, timeZone, ...parts }: ServiceOptions): Promise<Services> {
  const { store, clock } = parts;
  store.watch(POST_KINDS);
  const planned = store.dailies.zoneChanges().at(-1)?.zone ?? 'UTC';
  if (timeZone && timeZone !== planned)
    await store.write((writable) => adoptZone(writable, timeZone, clock()));
  return {
    ...parts,
    ...countingServices(store),
    limits: new Limits(rates, clock),
    demand: new Demand(clock),
    erasures: [],
    invited: newInvitations(),
    contests: [CHALLENGE, DAILY],
  };
}

/** Counts every leaderboard and streak again, with or without a bot running on the same file. */
export async function rebuildSummaries(store: Store): Promise<void> {
  store.watch(POST_KINDS);
  await store.write(({ scores }) => scores.planRecount(null));
  await finishRecounts(countingServices(store));
}
