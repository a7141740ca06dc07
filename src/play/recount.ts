// Counting summaries again from the games, in slices so short that play goes on between them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Place } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { type Ledger, ledgerOf, once } from './context.ts';
import { recountScores } from './scoring.ts';
import { recountStreaks } from './streaks.ts';

const SLICE_MS = 2;
/** The pause after a slice, as a multiple of its length. It also lets another process have the lock. */
const REST = 4;
const SHORTEST_PAUSE_MS = 10;

export function recountPlayer(ledger: Ledger, place: Place, player: string): void {
  recountScores(ledger, place, player);
  recountStreaks(ledger, player);
}

/** Gives the milliseconds that it took. */
function slice(ledger: Ledger, place: Place): number {
  const start = performance.now();
  for (
    let player = ledger.store.scores.nextToRecount(place);
    player;
    player = ledger.store.scores.nextToRecount(place)
  ) {
    recountPlayer(ledger, place, player);
    if (performance.now() - start >= SLICE_MS) break;
  }
  return performance.now() - start;
}

/** Its progress is stored, so a recount that a crash cuts short goes on at the next start. */
export const finishRecount = (ledger: Ledger, place: Place): Promise<void> =>
  once(ledger, `recount ${place}`, async () => {
    while (ledger.store.scores.recounting(place)) {
      const took = await ledger.store.write(() => slice(ledger, place));
      await sleep(Math.max(SHORTEST_PAUSE_MS, REST * took));
    }
  });

export async function finishRecounts(ledger: Ledger): Promise<void> {
  const { scores } = ledger.store;
  for (let place = scores.recounting(null); place; place = scores.recounting(null)) {
    await finishRecount(ledger, place);
  }
}

export async function rebuildSummaries(store: Store): Promise<void> {
  await store.write(() => store.scores.planRecount(null));
  await finishRecounts(ledgerOf(store));
}
