import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { type Chart, type ChartPoint, composeChart, drawChart } from '../../src/render/chart.ts';
import { drawBoard } from '../../src/render/draw.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';
import { en } from '../../src/words/en/index.ts';
import { clippedPieces, OPENING, SEED, THEMES } from './scenes.ts';

const PLAIN: ChartPoint = { joined: 10, winnable: true, rewound: false };
const chartOf = (...points: Partial<ChartPoint>[]): Chart => ({
  traps: { avoided: 3, met: 4 },
  moves: points.length,
  won: false,
  points: points.map((point) => ({ ...PLAIN, ...point })),
});
const named = (chart: Chart, kind: string) =>
  composeChart(chart, en.picture.labels).pieces.filter(({ figure }) =>
    figure.name.startsWith(`chart ${kind} `),
  );

test.each([0, 1, 50, 500, 2000])('%i moves keep inside the picture, with every mark', (length) => {
  const point = fc.record({
    joined: fc.oneof(fc.constantFrom(0, 48), fc.nat(48)),
    winnable: fc.boolean(),
    rewound: fc.boolean(),
    mark: fc.constantFrom(undefined, 'mistake', 'bad-luck', 'good-luck'),
  });
  fc.assert(
    fc.property(fc.array(point, { minLength: length, maxLength: length }), (points) => {
      const chart = chartOf(...points);
      expect(clippedPieces(composeChart(chart, en.picture.labels))).toEqual([]);
      expect(named(chart, 'badge')).toHaveLength(
        points.filter(({ mark }) => mark).length + points.filter(({ rewound }) => rewound).length,
      );
    }),
    { seed: SEED, numRuns: 10 },
  );
});

test('bars rise with the cards joined, and those with no win left are shaded', () => {
  const chart = chartOf({ joined: 12 }, { joined: 24, winnable: false }, { joined: 48 });
  const bars = named(chart, 'bar');
  expect(bars.map(({ height }) => height)).toEqual([52, 104, 208]);
  expect(named(chart, 'shade').map(({ x }) => x)).toEqual([bars[1]?.x]);
});

test('the legend explains only the marks that are there', () => {
  const legend = (chart: Chart) => named(chart, 'legend').map(({ figure }) => figure.name.split(' ')[2]);
  expect(legend(chartOf({}, {}))).toEqual([]);
  expect(legend(chartOf({ mark: 'bad-luck', winnable: false }, { rewound: true }))).toEqual([
    'bad-luck',
    'rewind',
    'lost',
  ]);
});

test('each score, ending and theme has its own picture, of one size', async () => {
  const chart = chartOf({}, { mark: 'mistake' });
  const charts = [
    chart,
    { ...chart, traps: { avoided: 0, met: 4 } },
    { ...chart, traps: undefined },
    { ...chart, won: true },
    chartOf(),
  ];
  const pictures = await Promise.all(
    THEMES.slice(0, 2).flatMap((theme) => charts.map((each) => drawChart(each, theme, en.picture.labels))),
  );
  const decoded = pictures.map((png) => PNG.sync.read(png));
  for (const picture of decoded) expect([picture.width, picture.height]).toEqual([720, 420]);
  expect(new Set(decoded.map(({ data }) => data.toString('base64'))).size).toBe(pictures.length);
});

test('charts and boards share frames, and leave nothing on each other', async () => {
  const both = () => [
    drawChart(chartOf({}), DEFAULT_THEME, en.picture.labels),
    drawBoard({ view: OPENING }, DEFAULT_THEME, en.picture.labels),
  ];
  const first = await Promise.all(both());
  for (let round = 0; round < 3; round++) {
    const again = await Promise.all([
      drawBoard({ view: OPENING, frozen: true }, DEFAULT_THEME, en.picture.labels),
      ...both(),
    ]);
    expect(again.slice(1)).toEqual(first);
  }
});
