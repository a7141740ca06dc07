// Counting summaries again from the games, in slices so short that play goes on between them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Place } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { type Ledger, ledgerOf, once } from './context.ts';
import { recountScores } from './scoring.ts';
import { recountStreaks } from './streaks.ts';

const SLICE_MS = 3;
/** Long enough for another process that waits for the lock to get it. */
const PAUSE_MS = 10;

export function recountPlayer(ledger: Ledger, place: Place, player: string): void {
  recountScores(ledger, place, player);
  recountStreaks(ledger, player);
}

function slice(ledger: Ledger, place: Place): void {
  const until = performance.now() + SLICE_MS;
  do {
    const player = ledger.store.scores.nextToRecount(place);
    if (player === undefined) return;
    recountPlayer(ledger, place, player);
  } while (performance.now() < until);
}

/** Its progress is stored, so a recount that a crash cuts short goes on at the next start. */
export const finishRecount = (ledger: Ledger, place: Place): Promise<void> =>
  once(ledger, `recount ${place}`, async () => {
    while (ledger.store.scores.recounting(place)) {
      await ledger.store.write(() => slice(ledger, place));
      await sleep(PAUSE_MS);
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
