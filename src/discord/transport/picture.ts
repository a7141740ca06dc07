import { type Chart, drawChart } from '../../render/chart.ts';
import { drawBoard } from '../../render/draw.ts';
import type { Scene, Theme } from '../../render/scene.ts';
import { altText, boardText } from '../../render/text.ts';

export type Picture =
  | { readonly scene: Scene; readonly theme: Theme }
  | { readonly chart: Chart; readonly theme: Theme; readonly words: string };

const ALT_TEXT_LENGTH = 1024;

/** Boards that come closer together than this are a crowd's, whose clicks must not queue behind each other. */
const CROWD_GAP_MS = 100;
let lastDrawnAt = -Infinity;

export function pngOf(picture: Picture): Promise<Buffer> {
  if ('chart' in picture) return drawChart(picture.chart, picture.theme);
  const isCrowded = performance.now() - lastDrawnAt < CROWD_GAP_MS;
  lastDrawnAt = performance.now();
  return drawBoard(picture.scene, picture.theme, isCrowded);
}

/** For a screen reader. */
export const altTextOf = (picture: Picture): string =>
  'scene' in picture ? altText(picture.scene.view) : picture.words.slice(0, ALT_TEXT_LENGTH);

/** What stands in the message when the picture cannot. */
export const textOf = (picture: Picture): string =>
  'scene' in picture ? boardText(picture.scene) : picture.words;
