// Chores are the work that the bot does by the clock, with nobody asking.

import { setTimeout as sleep } from 'node:timers/promises';
import { deliverer } from '../discord/deliveries.ts';
import type { Channels } from '../discord/transport/channels.ts';
import { dayTurner } from '../play/chores/new-day.ts';
import { fillStock } from '../play/chores/solver-work.ts';
import type { Services } from '../play/core/context.ts';
import { drawDailies } from '../play/daily/deal.ts';
import { createPlay } from '../play/index.ts';
import { analyser } from '../play/review/analysis.ts';
import { finishRecounts } from '../play/scores/recount.ts';
import { MINUTE, SECOND } from '../support/clock.ts';
import type { Logger } from '../support/logger.ts';

/**
 * An idle chore looks for work this often. That costs a few indexed reads, and unlike a timer it cannot be
 * misled by a jump of the clock.
 */
const REST_MS = 2 * SECOND;

/** Does one piece of work, and says whether more may be waiting. */
type Chore = () => Promise<boolean>;

export function choresOf(
  services: Services,
  channels: Channels,
): Record<'posts' | 'dailies' | 'recounts' | 'coach', Chore> {
  const deliver = deliverer(createPlay(services).deliveries, channels);
  const turnDay = dayTurner(services);
  const analyseNext = analyser(services);
  return {
    posts: () => turnDay().then(deliver),
    dailies: () => drawDailies(services),
    recounts: () => finishRecounts(services).then(() => false),
    // The two take turns, so that analysing ended games and stocking fair deals cannot starve each other.
    coach: async () => [await analyseNext(), await fillStock(services)].includes(true),
  };
}

/**
 * When the main thread is busier than this, the solver's spare work would slow taps, however low its
 * priority.
 */
const BUSY = 0.3;

/** Leaves a chore undone while the bot is busy. */
export function whenCalm(chore: Chore): Chore {
  let last = performance.eventLoopUtilization();
  return async () => {
    const { utilization } = performance.eventLoopUtilization(last);
    last = performance.eventLoopUtilization();
    return utilization < BUSY && chore();
  };
}

const LONG_REST_MS = 10 * MINUTE;

/** Skips a costly chore for ten minutes after a failure that is likely to last, such as a full disk. */
export function restingAfter(
  isLasting: (error: unknown) => boolean,
  chore: Chore,
  now = (): number => performance.now(),
): Chore {
  let restUntil = 0;
  return async () => {
    if (now() < restUntil) return false;
    return chore().catch((error: unknown) => {
      if (isLasting(error)) restUntil = now() + LONG_REST_MS;
      throw error;
    });
  };
}

/** Keeps each chore going beside the others, until the returned function is called. */
export function keepDoing(chores: Record<string, Chore>, log: Logger): () => void {
  let isStopped = false;
  for (const [name, chore] of Object.entries(chores)) {
    void (async () => {
      let wasFailing = false;
      while (!isStopped) {
        let hasMore = false;
        try {
          hasMore = await chore();
          wasFailing = false;
        } catch (err) {
          // Only the first of a run of failures is logged. A failure while stopping is not, since that work
          // is stored and goes on at the next start.
          if (!wasFailing && !isStopped)
            log.error({ err, chore: name }, 'Background work failed, and will be tried again');
          wasFailing = true;
        }
        if (!hasMore) await sleep(REST_MS, undefined, { ref: false });
      }
    })();
  }
  return () => {
    isStopped = true;
  };
}
