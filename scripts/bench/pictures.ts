// What a picture of results and a win's film cost, and how long they keep the main thread from a click.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { begin, positionOf, record } from '../../src/engine/history.ts';
import { type Shot, shotsSince } from '../../src/engine/table-view.ts';
import { finishPng } from '../../src/render/canvas.ts';
import { decodeAvatar } from '../../src/render/colour.ts';
import { drawBoard, warmUp } from '../../src/render/draw.ts';
import { filmWin } from '../../src/render/film.ts';
import { drawResults } from '../../src/render/results.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';
import { paintWin } from '../../src/render/win.ts';
import { finishingMoves } from '../../src/solver/finish.ts';
import { findDeal } from '../../src/solver/grading.ts';
import { solve } from '../../src/solver/search.ts';
import { drawFace } from '../../src/stand-in/cdn.ts';
import { en } from '../../src/words/en/index.ts';
import { quantile } from '../lib/load.ts';

const ROUNDS = 60;
const { labels } = en.picture;

/** Gives what Finish plays, once the solver's line has come that far. */
function finaleOf(seed: number): Shot[] {
  let history = begin(openingOf(findDeal(DIFFICULTIES[seed % 3] ?? 'easy', seed)));
  const solution = solve(history.opening);
  for (const move of solution.verdict === 'winnable' ? solution.moves : []) {
    if (finishingMoves(positionOf(history)).length > 1) break;
    history = record(history, move);
  }
  return shotsSince(finishingMoves(positionOf(history)).reduce(record, history), history.cursor);
}

const finales = Array.from({ length: ROUNDS }, (_, seed) => finaleOf(seed)).filter(
  (shots) => shots.length > 1,
);
const portrait = { player: '1', name: 'Player', avatar: await decodeAvatar(drawFace('1', 128)) };
const rows = [1, 2, 3, 4, 5, 6].map((place) => ({
  ...portrait,
  place,
  result: { bar: 1 / place, score: '12' },
  climb: 1,
}));
const facts = Object.values(en.picture.facts).map((label) => ({ label, value: '12' }));
const still = (): ReturnType<typeof paintWin> =>
  paintWin({ title: 'Won', winner: portrait, ribbon: 'Player', stars: 3, facts }, DEFAULT_THEME);

const PICTURES: Record<string, (shots: Shot[]) => Promise<Buffer | undefined>> = {
  board: async ([shot]) => shot && drawBoard({ view: shot.before }, DEFAULT_THEME, labels),
  results: () => drawResults({ heading: { title: 'Points' }, rows }),
  'win, still': () => finishPng(still()),
  'win, film': (shots) => filmWin(shots, still(), DEFAULT_THEME, labels, console),
};

warmUp();
const table: Record<string, object> = {};
// The film's thread does not keep the process alive, as the bot's connection would.
const alive = setInterval(() => {}, 1000);
for (const [name, draw] of Object.entries(PICTURES)) {
  const [times, sizes]: [number[], number[]] = [[], []];
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const before = performance.eventLoopUtilization();
  for (const shots of finales) {
    const started = performance.now();
    const file = await draw(shots);
    times.push(performance.now() - started);
    if (file) sizes.push(file.length / 1000);
    await sleep(2);
  }
  table[name] = {
    made: `${sizes.length} of ${finales.length}`,
    'median, ms': Math.round(quantile(times, 0.5)),
    'worst, ms': Math.round(quantile(times, 1)),
    'main thread, ms each': Number(
      (performance.eventLoopUtilization(before).active / finales.length).toFixed(1),
    ),
    'p99 stall, ms': Math.round(stalls.percentile(99) / 1e6),
    'median, KB': Math.round(quantile(sizes, 0.5)),
    'largest, KB': Math.round(quantile(sizes, 1)),
  };
}
clearInterval(alive);
console.table(table);
