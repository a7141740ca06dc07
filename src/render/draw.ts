import { BACKDROPS, commonFigures, compose } from './compose.ts';
import { encodePng } from './png.ts';
import { DEFAULT_THEME, type Scene, type Theme } from './scene.ts';
import { newFrame, stamp } from './sprite.ts';
import { SpriteCache } from './sprite-cache.ts';

const caches = new Map<string, SpriteCache>();

/** As many as Node has threads to deflate them. Drawing starts by covering everything, so they are reused. */
const FRAMES = 4;
const frames = Array.from({ length: FRAMES }, () => newFrame());
const waiting: ((frame: DataView) => void)[] = [];

async function withFrame(draw: (frame: DataView) => Promise<Buffer>): Promise<Buffer> {
  // Awaited even when one is free, so that boards asked for together know of each other.
  const frame = await (frames.pop() ?? new Promise<DataView>((resolve) => waiting.push(resolve)));
  try {
    return await draw(frame);
  } finally {
    const next = waiting.shift();
    if (next) next(frame);
    else frames.push(frame);
  }
}

export function cacheFor(theme: Theme): SpriteCache {
  const name = `${theme.fourColour} ${theme.highContrast}`;
  const cache = caches.get(name) ?? new SpriteCache(theme);
  caches.set(name, cache);
  return cache;
}

/** The scene as a PNG, of the same size whatever it shows. */
export function drawBoard(scene: Scene, theme: Theme): Promise<Buffer> {
  return withFrame((frame) => {
    const cache = cacheFor(theme);
    const { backdrop, pieces } = compose(scene);
    new Uint8Array(frame.buffer).set(cache.backdrop(backdrop));
    for (const piece of pieces) stamp(frame, cache.sprite(piece.figure), piece, cache.palette);
    return encodePng(frame, cache.palette.bytes, frames.length === FRAMES - 1);
  });
}

/** Paints the default theme's common figures ahead of the first game. */
export function warmUp(): void {
  const cache = cacheFor(DEFAULT_THEME);
  for (const figure of BACKDROPS) cache.backdrop(figure);
  for (const figure of commonFigures()) cache.sprite(figure);
}
