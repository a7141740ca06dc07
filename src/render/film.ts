// A win's film is a GIF that plays once.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Canvas } from '@napi-rs/canvas';
import { Piscina } from 'piscina';
import type { Position } from '../engine/position.ts';
import { SECOND } from '../support/clock.ts';
import type { Logger } from '../support/logger.ts';
import { workerEntry } from '../support/worker-entry.ts';
import { BARE_TABLE } from './art/table.ts';
import { cascade } from './cascade.ts';
import { cacheFor } from './draw.ts';
import { HEIGHT, WIDTH } from './figure.ts';
import type { Clips, PaintedFrame, Reel } from './film-worker.ts';
import { inksOf } from './inks.ts';
import type { Theme } from './scene.ts';
import { nameOf } from './sprite-cache.ts';
import { type Frame, gathering, sweeping } from './storyboard.ts';

const MAX_BYTES = 1_000_000;
const PATIENCE_MS = 2.5 * SECOND;
/** With more films under way, another would be late. */
const MAX_UNDER_WAY = 2;

let thread: Piscina<Reel, Clips> | undefined;
let underWay = 0;
/**
 * Once the cards have gathered into suits, every film in a theme is the same, so that part is encoded only
 * once.
 */
const endings = new Map<string, Uint8Array>();

function startThread(): Piscina<Reel, Clips> {
  const pool = new Piscina<Reel, Clips>({
    ...workerEntry('film-worker', import.meta.url),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60 * SECOND,
    recordTiming: false,
    // Otherwise the thread blocks between films, and never gets round to collecting its garbage.
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  // Only an error in an idle worker comes here, and Piscina replaces that worker. With no listener, it would
  // stop the bot.
  return pool.on('error', () => {});
}

async function painted(frames: readonly Frame[], theme: Theme): Promise<PaintedFrame[]> {
  const cache = cacheFor(theme);
  const done: PaintedFrame[] = [];
  for (const frame of frames) {
    const pieces = frame.pieces.map(({ figure, ...piece }) => ({ ...piece, sprite: cache.sprite(figure) }));
    done.push({ ...frame, pieces });
    // Painting new sprites takes a while, and other players' clicks come first.
    await nextTurn();
  }
  return done;
}

async function shoot(from: Position, still: Canvas, theme: Theme): Promise<Buffer> {
  const kept = endings.get(nameOf(theme));
  const reel: Reel = {
    inks: inksOf(theme),
    backdrop: cacheFor(theme).backdrop(BARE_TABLE),
    still: still.getContext('2d').getImageData(0, 0, WIDTH, HEIGHT).data,
    gathering: await painted(gathering(from), theme),
    ending: kept ? [] : await painted([...sweeping(), ...cascade()], theme),
  };
  thread ??= startThread();
  const clips = await thread.run(reel);
  const ending = kept ?? clips.ending;
  endings.set(nameOf(theme), ending);

  return Buffer.concat([clips.opening, ending, clips.closing]);
}

/**
 * Films a win, starting `from` the cards as they lay before the winning tap. It gives nothing if the film is
 * late, is too large or cannot be made, and the caller then sends the still picture.
 */
export async function filmWin(
  from: Position,
  still: Canvas,
  theme: Theme,
  log: Logger,
  patienceMs = PATIENCE_MS,
): Promise<Buffer | undefined> {
  if (underWay >= MAX_UNDER_WAY) return undefined;
  underWay++;
  const filming = shoot(from, still, theme)
    .catch(
      (err: unknown) => void log.warn({ err }, 'A film could not be made, so a win was shown as a still'),
    )
    .finally(() => underWay--);
  const gif = await Promise.race([filming, sleep(patienceMs, undefined, { ref: false })]);
  return gif && gif.length <= MAX_BYTES ? gif : undefined;
}
