import { CHART_TABLE } from './art/chart.ts';
import { BACKDROPS, commonFigures, compose } from './compose.ts';
import { type Composition, HEIGHT } from './figure.ts';
import { encodePng } from './png.ts';
import { DEFAULT_THEME, type Scene, type Theme } from './scene.ts';
import { newFrame, stamp, topOf } from './sprite.ts';
import { SpriteCache } from './sprite-cache.ts';

const caches = new Map<string, SpriteCache>();

/** As many as Node has threads to deflate them. Drawing starts by covering everything, so they are reused. */
const FRAMES = 4;
const frames = Array.from({ length: FRAMES }, () => newFrame(HEIGHT));
const waiting: ((frame: DataView) => void)[] = [];

async function withFrame(draw: (frame: DataView) => Promise<Buffer>): Promise<Buffer> {
  const frame = frames.pop() ?? (await new Promise<DataView>((resolve) => waiting.push(resolve)));
  try {
    return await draw(frame);
  } finally {
    const next = waiting.shift();
    if (next) next(frame);
    else frames.push(frame);
  }
}

function cacheFor(theme: Theme): SpriteCache {
  const name = `${theme.fourColour} ${theme.highContrast}`;
  const cache = caches.get(name) ?? new SpriteCache(theme);
  caches.set(name, cache);
  return cache;
}

function paint(frame: DataView, { backdrop, pieces }: Composition, cache: SpriteCache): DataView {
  new Uint8Array(frame.buffer).set(cache.backdrop(backdrop));
  for (const piece of pieces) stamp(frame, cache.sprite(piece.figure), piece, cache.palette);
  return topOf(frame, backdrop.height);
}

/**
 * The picture as a PNG, as large as its backdrop. Deflating is most of its cost: in Node's thread pool that
 * holds up nobody else, though a lone picture is quicker without the trip.
 */
export function drawPicture(picture: Composition, theme: Theme, inPool = false): Promise<Buffer> {
  const cache = cacheFor(theme);
  return withFrame((frame) => encodePng(paint(frame, picture, cache), cache.palette.bytes, inPool));
}

/** The scene as a PNG, of the same size whatever it shows. */
export const drawBoard = (scene: Scene, theme: Theme, inPool = false): Promise<Buffer> =>
  drawPicture(compose(scene), theme, inPool);

/** Paints the default theme's common figures ahead of the first game. */
export function warmUp(): void {
  const cache = cacheFor(DEFAULT_THEME);
  for (const figure of [...BACKDROPS, CHART_TABLE]) cache.backdrop(figure);
  for (const figure of commonFigures()) cache.sprite(figure);
}
