import { RAIL_HEIGHT } from './art/rail.ts';
import { BACKDROPS, commonFigures, compose } from './compose.ts';
import { type Composition, HEIGHT, type Placed } from './figure.ts';
import { dim, newFrame, stamp, topOf } from './frame.ts';
import { OUTLINE_MARGIN } from './layout.ts';
import { encodePng } from './png.ts';
import { DEFAULT_THEME, type Labels, type Scene, type Theme } from './scene.ts';
import { nameOf, SpriteCache } from './sprite-cache.ts';

const caches = new Map<string, SpriteCache>();

/** Drawing starts by covering everything, so one frame serves every picture. */
const frame = newFrame(HEIGHT);

export function cacheFor(theme: Theme): SpriteCache {
  const name = nameOf(theme);
  const cache = caches.get(name) ?? new SpriteCache(theme);
  caches.set(name, cache);
  return cache;
}

/** Draws a PNG as large as the backdrop, or only its top `height` rows. */
export function drawPicture(
  { backdrop, pieces, spotlit = [] }: Composition,
  theme: Theme,
  height = backdrop.height,
): Buffer {
  const cache = cacheFor(theme);
  new Uint8Array(frame.buffer).set(cache.backdrop(backdrop));
  const draw = (piece: Placed): void => stamp(frame, cache.sprite(piece.figure), piece, cache.palette);
  pieces.forEach(draw);
  if (spotlit.length > 0) dim(frame, RAIL_HEIGHT, cache.palette);
  spotlit.forEach(draw);
  return encodePng(topOf(frame, height), cache.palette.bytes);
}

/** Draws the scene as a PNG, which has the same size whatever it shows, unless it is cropped. */
export function drawBoard(scene: Scene, theme: Theme, labels: Labels): Buffer {
  const composition = compose(scene, labels);
  if (!scene.isCropped) return drawPicture(composition, theme);
  const { pieces, spotlit = [] } = composition;
  const lowest = Math.max(
    ...[...pieces, ...spotlit].map(({ figure, y, height = figure.height }) => y + height),
  );
  return drawPicture(composition, theme, Math.min(HEIGHT, lowest + OUTLINE_MARGIN));
}

/** This is enough of an opening to show a theme's backs and suits. */
const SAMPLE_HEIGHT = 254;

export const drawSample = (scene: Scene, theme: Theme, labels: Labels): Buffer =>
  drawPicture(compose(scene, labels), theme, SAMPLE_HEIGHT);

/** Paints the default theme's common figures ahead of the first game. */
export function warmUp(): void {
  const cache = cacheFor(DEFAULT_THEME);
  for (const figure of BACKDROPS) cache.backdrop(figure);
  for (const figure of commonFigures()) cache.sprite(figure);
}
