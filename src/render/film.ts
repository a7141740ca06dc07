// A win, played out once as a GIF.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Canvas } from '@napi-rs/canvas';
import { Piscina } from 'piscina';
import type { Shot } from '../engine/table-view.ts';
import { SECOND } from '../support/clock.ts';
import type { Logger } from '../support/logger.ts';
import { workerEntry } from '../support/worker-entry.ts';
import { table } from './art/table.ts';
import { cacheFor } from './draw.ts';
import { HEIGHT, WIDTH } from './figure.ts';
import type { Reel } from './film-worker.ts';
import { inksOf } from './inks.ts';
import type { Labels, Theme } from './scene.ts';
import { FRAME_MS, storyboard } from './storyboard.ts';

const MAX_BYTES = 600_000;
const PATIENCE_MS = 2.5 * SECOND;
/** With more films under way, another would be late. */
const MAX_UNDER_WAY = 2;

let thread: Piscina<Reel, Uint8Array> | undefined;
let underWay = 0;

function startThread(): Piscina<Reel, Uint8Array> {
  const pool = new Piscina<Reel, Uint8Array>({
    ...workerEntry('film-worker', import.meta.url),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60 * SECOND,
    recordTiming: false,
    // Otherwise the thread blocks between films, and never gets round to collecting its garbage.
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  // Only a worker with no request reports here. Piscina replaces it, and unheard the event would be fatal.
  return pool.on('error', () => {});
}

async function shoot(
  shots: readonly Shot[],
  still: Canvas,
  theme: Theme,
  labels: Labels,
): Promise<Uint8Array> {
  const cache = cacheFor(theme);
  const frames: Reel['frames'][number][] = [];
  for (const pieces of storyboard(shots, labels)) {
    frames.push(pieces.map(({ figure, ...place }) => ({ ...place, sprite: cache.sprite(figure) })));
    // Painting new sprites takes a while, and other players' clicks come first.
    await nextTurn();
  }
  thread ??= startThread();
  return thread.run({
    inks: inksOf(theme),
    backdrop: cache.backdrop(table(false)),
    frames,
    frameMs: FRAME_MS,
    maxBytes: MAX_BYTES,
    still: still.getContext('2d').getImageData(0, 0, WIDTH, HEIGHT).data,
  });
}

/** Gives nothing if the film is late or too large, or cannot be made. The still then serves. */
export async function filmWin(
  shots: readonly Shot[],
  still: Canvas,
  theme: Theme,
  labels: Labels,
  log: Logger,
  patienceMs = PATIENCE_MS,
): Promise<Buffer | undefined> {
  if (underWay >= MAX_UNDER_WAY) return undefined;
  underWay++;
  const filming = shoot(shots, still, theme, labels)
    .catch(
      (err: unknown) => void log.warn({ err }, 'A film could not be made, so a win was shown as a still'),
    )
    .finally(() => underWay--);
  const gif = await Promise.race([filming, sleep(patienceMs, undefined, { ref: false })]);
  return gif && gif.length <= MAX_BYTES ? Buffer.from(gif) : undefined;
}
