import { type Chart, drawChart } from '../../render/chart.ts';
import { drawBoard } from '../../render/draw.ts';
import type { Scene, Theme } from '../../render/scene.ts';
import { altText, boardText } from '../../render/text.ts';

export type Picture =
  | { readonly scene: Scene; readonly theme: Theme }
  | { readonly chart: Chart; readonly theme: Theme; readonly words: string };

const ALT_TEXT_LENGTH = 1024;

export const pngOf = (picture: Picture): Promise<Buffer> =>
  'scene' in picture ? drawBoard(picture.scene, picture.theme) : drawChart(picture.chart, picture.theme);

/** For a screen reader. */
export const altTextOf = (picture: Picture): string =>
  'scene' in picture ? altText(picture.scene.view) : picture.words.slice(0, ALT_TEXT_LENGTH);

/** What stands in the message when the picture cannot. */
export const textOf = (picture: Picture): string =>
  'scene' in picture ? boardText(picture.scene) : picture.words;
