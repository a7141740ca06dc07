// The review's chart: a bar a move, as high as the cards joined. It is made of figures, like the board.
import { JOINS_TO_WIN } from '../engine/position.ts';
import { bar, CHART_TABLE, caption, count, GRID, headline, outcome, PLOT, shade } from './art/chart.ts';
import { BADGE, badge, legendEntry, REWIND_LINE, type Sign } from './art/chart-signs.ts';
import { drawPicture } from './draw.ts';
import { type Composition, type Placed, WIDTH } from './figure.ts';
import type { Labels, Theme } from './scene.ts';

/** In the order of drawing: where they crowd, a mistake lies on top. */
const MARKS = ['good-luck', 'bad-luck', 'mistake'] as const;
export type ChartMark = (typeof MARKS)[number];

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
  /** They are left out for a game that met none. */
  readonly traps?: { readonly avoided: number; readonly met: number };
  readonly won: boolean;
  /** Left out, one for each point. A game that ends on a rewind has a last point that is no move. */
  readonly moves?: number;
  readonly points: readonly ChartPoint[];
}

/** A short game keeps to the left, rather than grow a few huge bars. */
const WIDEST_BAR = 40;
/** So that a move with nothing joined still shows. */
const LOWEST_BAR = 4;
const LEGEND_TOP = 376;
const LEGEND_GAP = 12;

interface Slot extends Omit<ChartPoint, 'joined'> {
  readonly x: number;
  readonly width: number;
  readonly top: number;
}

function slotsOf(points: readonly ChartPoint[]): Slot[] {
  const edge = (index: number): number =>
    PLOT.left + Math.round(index * Math.min(WIDEST_BAR, PLOT.width / points.length));
  return points.map(({ joined, winnable, rewound, mark }, index) => ({
    winnable,
    rewound,
    mark,
    x: edge(index),
    width: edge(index + 1) - edge(index),
    top: PLOT.floor - Math.max(LOWEST_BAR, Math.round((joined / JOINS_TO_WIN) * PLOT.height)),
  }));
}

function composePlot(slots: readonly Slot[], labels: Labels): Placed[] {
  // Where there are more moves than pixels, some get no bar. Their marks still show.
  const wide = slots.filter(({ width }) => width > 0);
  const rewinds = slots.filter(({ rewound }) => rewound);
  const centred = (sign: Sign, x: number, y: number): Placed => ({
    figure: badge(sign),
    x: Math.round(x - BADGE / 2),
    y,
  });
  return [
    ...wide.flatMap(({ winnable, width, x }) => (winnable ? [] : { figure: shade(width), x, y: PLOT.top })),
    { figure: GRID, x: PLOT.left, y: PLOT.floor - PLOT.height },
    ...wide.map(({ winnable, width, x, top }) => ({
      figure: bar(width, winnable),
      x,
      y: top,
      height: PLOT.floor - top,
    })),
    ...rewinds.map(({ x }) => ({ figure: REWIND_LINE, x: x - 1, y: PLOT.floor - PLOT.height })),
    ...rewinds.map(({ x }) => centred('rewind', x, PLOT.floor - BADGE / 2)),
    { figure: caption(labels.chartCaption), x: PLOT.left, y: PLOT.top + 7 },
    ...MARKS.flatMap((sign) =>
      slots
        .filter(({ mark }) => mark === sign)
        .map(({ x, width, top }) => centred(sign, x + width / 2, top - BADGE - 2)),
    ),
  ];
}

function composeLegend(points: readonly ChartPoint[], labels: Labels): Placed[] {
  const signs: Sign[] = MARKS.toReversed().filter((sign) => points.some(({ mark }) => mark === sign));
  if (points.some(({ rewound }) => rewound)) signs.push('rewind');
  if (points.some(({ winnable }) => !winnable)) signs.push('lost');
  const entries = signs.map((sign) => legendEntry(sign, labels.legend[sign]));
  let right = Math.round(
    (WIDTH - entries.reduce((sum, { width }) => sum + width + LEGEND_GAP, LEGEND_GAP)) / 2,
  );
  return entries.map((figure) => {
    right += LEGEND_GAP + figure.width;
    return { figure, x: right - figure.width, y: LEGEND_TOP };
  });
}

export function composeChart(
  { traps, won, points, moves = points.length }: Chart,
  labels: Labels,
): Composition {
  const joined = points.at(-1)?.joined;
  const progress = joined === undefined ? '' : labels.joined({ joined, of: JOINS_TO_WIN });
  const result = outcome(won, won ? labels.won : progress);
  const played = count(labels.movesPlayed({ count: moves }));
  const pieces = [
    {
      figure: headline(traps ? labels.trapCount(traps) : labels.unscored, traps ? labels.traps : ''),
      x: 0,
      y: 0,
    },
    { figure: result, x: WIDTH - result.width, y: 10 },
    { figure: played, x: WIDTH - played.width, y: 10 + result.height },
    ...composePlot(slotsOf(points), labels),
    ...composeLegend(points, labels),
  ];
  return { backdrop: CHART_TABLE, pieces };
}

/** The chart as a PNG, of the same size whatever it shows. */
export const drawChart = (chart: Chart, theme: Theme, labels: Labels): Buffer =>
  drawPicture(composeChart(chart, labels), theme);
