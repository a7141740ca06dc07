// The chart's marks. Each has a shape of its own, so that none relies on colour.
import type { Figure } from '../figure.ts';
import { PLOT } from './chart.ts';
import { circle, type Pen } from './pen.ts';

export const BADGE = 38;

interface SignArt {
  /** Of the label, in the legend. */
  readonly width: number;
  /** About the origin. */
  readonly paint: (pen: Pen) => void;
}

const STAR = 'M0-17L5-6 17-4.5 8 3.5 10.5 16 0 10-10.5 16-8 3.5-17-4.5-5-6Z';

const SIGNS = {
  mistake: {
    width: 80,
    paint: (pen) => {
      pen.outlined(circle(0, 0, 17), 'mistake', 'rail', 2);
      pen.stroke('M-7-7L7 7M7-7L-7 7', 'rail', 5);
    },
  },
  'bad-luck': {
    width: 86,
    paint: (pen) => pen.outlined('M-3-18H11L4-5H14L-8 18-2 3H-12Z', 'paper', 'rail', 2),
  },
  'good-luck': {
    width: 98,
    paint: (pen) => pen.outlined(STAR, 'hint', 'rail', 2),
  },
  rewind: {
    width: 75,
    paint: (pen) => {
      pen.outlined([-17, -14, 34, 28, 7], 'moved', 'rail', 2);
      pen.fill('M-1-8V8L-13 0ZM11-8V8L-1 0Z', 'rail');
    },
  },
  lost: {
    width: 107,
    paint: (pen) => {
      pen.fill([-16, -16, 32, 32, 4], 'deadFelt');
      for (const step of [0, 1, 2]) pen.fill([9 * step - 12, -4 * step - 2, 7, 4 * step + 18], 'lost');
    },
  },
} satisfies Record<string, SignArt>;

export type Sign = keyof typeof SIGNS;

export const badge = (sign: Sign): Figure => ({
  name: `chart badge ${sign}`,
  width: BADGE,
  height: BADGE,
  paint: (pen) => pen.at({ x: BADGE / 2, y: BADGE / 2 }, () => SIGNS[sign].paint(pen)),
});

export function legendEntry(sign: Sign, label: string): Figure {
  const { width } = SIGNS[sign];
  return {
    name: `chart legend ${sign} ${label}`,
    width: BADGE + width,
    height: BADGE,
    paint: (pen) => {
      badge(sign).paint(pen);
      pen.write(label, 'paper', { x: BADGE + 2, y: BADGE / 2, size: 19, align: 'left', maxWidth: width - 2 });
    },
  };
}

export const REWIND_LINE: Figure = {
  name: 'chart rewind line',
  width: 2,
  height: PLOT.height,
  paint: (pen) => pen.fill([0, 0, 2, PLOT.height], 'moved'),
};
