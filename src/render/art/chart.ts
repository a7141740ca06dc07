import { JOINS_TO_WIN } from '../../engine/position.ts';
import { type Figure, WIDTH } from '../figure.ts';
import { CROWN } from './rail.ts';

const CHART_HEIGHT = 420;
const HEAD = 96;
const MARGIN = 22;
const RESULT_WIDTH = 330;

/** `height` is that of a win's bar. Above it, up to `top`, there is room for a mark. */
export const PLOT = { left: 56, width: WIDTH - 56 - MARGIN, top: HEAD, floor: 348, height: 208 };
const LEVELS = [0, 1, 2, 3, 4].map((suits) => suits / 4);

export const CHART_TABLE: Figure = {
  name: 'chart table',
  width: WIDTH,
  height: CHART_HEIGHT,
  paint: (pen) => {
    pen.fill([0, 0, WIDTH, CHART_HEIGHT], 'rail');
    pen.fill([0, HEAD, WIDTH, PLOT.floor + MARGIN - HEAD], 'felt');
    pen.fill([0, HEAD - 2, WIDTH, 2], 'gold');
    pen.fill([PLOT.left, PLOT.floor, PLOT.width, 2], 'chalk');
    for (const level of LEVELS) {
      const y = PLOT.floor - level * PLOT.height;
      pen.write(`${level * JOINS_TO_WIN}`, 'chalk', { x: PLOT.left - 12, y, size: 19, align: 'right' });
    }
  },
};

export const GRID: Figure = {
  name: 'chart grid',
  width: PLOT.width,
  height: PLOT.height,
  paint: (pen) => {
    for (const level of LEVELS.slice(0, -1)) {
      for (let x = 0; x < PLOT.width; x += 10) pen.fill([x, level * PLOT.height, 2, 2], 'chalk');
    }
  },
};

export const caption = (label: string): Figure => ({
  name: `chart caption ${label}`,
  width: 400,
  height: 30,
  paint: (pen) => pen.write(label, 'paper', { x: 0, y: 14, size: 19, align: 'left', maxWidth: 400 }),
});

/** To be cut to a move's height. Bars with room to spare stand apart, like the edges of cards. */
export const bar = (width: number, winnable: boolean): Figure => ({
  name: `chart bar ${width} ${winnable}`,
  width,
  height: PLOT.height,
  paint: (pen) => {
    const gap = width < 6 ? 0 : 2;
    pen.fill([gap / 2, 0, width - gap, 2 * PLOT.height, 2 * gap], winnable ? 'gold' : 'lost');
  },
});

/** Behind a move after which there was no win, the cloth loses its colour as it does at a dead end. */
export const shade = (width: number): Figure => ({
  name: `chart shade ${width}`,
  width,
  height: PLOT.floor - PLOT.top,
  paint: (pen) => pen.fill([0, 0, width, PLOT.floor], 'deadFelt'),
});

export const headline = (title: string, caption: string): Figure => ({
  name: `chart headline ${title} ${caption}`,
  width: WIDTH - RESULT_WIDTH,
  height: HEAD - 2,
  paint: (pen) => {
    const lettering = {
      x: MARGIN,
      align: 'left',
      spacing: 1,
      maxWidth: WIDTH - RESULT_WIDTH - MARGIN,
    } as const;
    pen.write(title, 'gold', { ...lettering, y: caption ? 31 : 47, size: 38 });
    pen.write(caption, 'chalk', { ...lettering, y: 70, size: 20 });
  },
});

export const outcome = (won: boolean, label: string): Figure => ({
  name: `chart outcome ${won} ${label}`,
  width: RESULT_WIDTH,
  height: 42,
  paint: (pen) => {
    const right = RESULT_WIDTH - MARGIN;
    const lettering = { x: right, y: 19, size: 30, align: 'right', spacing: 1, maxWidth: right } as const;
    const width = pen.write(label, 'paper', lettering);
    if (won) pen.at({ x: right - width - 32, y: 20, scale: 1.35 }, () => pen.fill(CROWN, 'gold'));
  },
});

export const count = (label: string): Figure => ({
  name: `chart count ${label}`,
  width: RESULT_WIDTH,
  height: 36,
  paint: (pen) => {
    pen.write(label, 'chalk', { x: RESULT_WIDTH - MARGIN, y: 18, size: 20, align: 'right', spacing: 1 });
  },
});
