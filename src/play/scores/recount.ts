// Counts leaderboards and streaks again from the games. It works in short slices, so that taps are answered
// in between.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Place } from '../../store/records.ts';
import { type CountingServices, type InWrite, once, write } from '../core/context.ts';
import { recountScores } from './scoring.ts';
import { recountStreaks } from './streaks.ts';

const SLICE_MS = 2;
/**
 * The pause after a slice is this many times as long as the slice took. It also lets another process have the
 * lock.
 */
const REST = 4;
const SHORTEST_PAUSE_MS = 10;

export function recountPlayer(services: InWrite<CountingServices>, place: Place, player: string): void {
  recountScores(services, place, player);
  recountStreaks(services, player);
}

/** Recounts players for about `SLICE_MS`, and gives the milliseconds that it took. */
function slice(services: InWrite<CountingServices>, place: Place): number {
  const start = performance.now();
  for (
    let player = services.store.scores.nextToRecount(place);
    player;
    player = services.store.scores.nextToRecount(place)
  ) {
    recountPlayer(services, place, player);
    if (performance.now() - start >= SLICE_MS) break;
  }
  return performance.now() - start;
}

/**
 * Runs a place's planned recount to its end. The progress is stored, so after a crash it goes on at the next
 * start.
 */
export const finishRecount = (services: CountingServices, place: Place): Promise<void> =>
  once(services, `recount ${place}`, async () => {
    while (services.store.scores.recounting(place)) {
      const took = await write(services, (writing) => slice(writing, place));
      await sleep(Math.max(SHORTEST_PAUSE_MS, REST * took));
    }
  });

export async function finishRecounts(services: CountingServices): Promise<void> {
  const { scores } = services.store;
  for (let place = scores.recounting(null); place; place = scores.recounting(null)) {
    await finishRecount(services, place);
  }
}
