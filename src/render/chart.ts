import { cacheFor } from './draw.ts';
import { type Figure, WIDTH } from './figure.ts';
import { inksOf } from './inks.ts';
import { encodePng } from './png.ts';
import type { Theme } from './scene.ts';
import { newFrame, rasterise, stamp } from './sprite.ts';

export type ChartMark = 'mistake' | 'bad-luck' | 'good-luck';

/** The game after one move. */
export interface ChartPoint {
  /** Cards joined, of 48. */
  readonly joined: number;
  readonly winnable: boolean;
  /** The first move after a rewind. */
  readonly rewound: boolean;
  readonly mark?: ChartMark;
}

/** A game's journey, with its moves in the order that they were played. */
export interface Chart {
  /** Out of 100, or null where no move put it to the test. */
  readonly skill: number | null;
  readonly won: boolean;
  readonly points: readonly ChartPoint[];
}

const CHART_HEIGHT = 420;

export function drawChart({ points }: Chart, theme: Theme): Promise<Buffer> {
  const line = points.map(
    ({ joined }, index) => `L${((index + 1) * WIDTH) / points.length} ${400 - 8 * joined}`,
  );
  const figure: Figure = {
    name: 'chart',
    width: WIDTH,
    height: CHART_HEIGHT,
    paint: (pen) => {
      pen.fill([0, 0, WIDTH, CHART_HEIGHT], 'felt');
      pen.stroke(`M0 400${line.join('')}`, 'gold', 6);
    },
  };
  const { palette } = cacheFor(theme);
  const frame = newFrame(CHART_HEIGHT);
  stamp(frame, rasterise(figure, inksOf(theme), palette), { figure, x: 0, y: 0 }, palette);
  return encodePng(frame, palette.bytes, false);
}
