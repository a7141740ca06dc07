// What a picture of results and a win's film cost, and how long they keep the main thread from a click.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { begin, positionOf, record } from '../../src/engine/history.ts';
import { mask, type Position } from '../../src/engine/position.ts';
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

/** Gives the position in which Finish is first offered along the solver's line. */
function finishOf(seed: number): Position {
  let history = begin(openingOf(findDeal(DIFFICULTIES[seed % 3] ?? 'easy', seed)));
  const solution = solve(history.opening);
  for (const move of solution.verdict === 'winnable' ? solution.moves : []) {
    if (finishingMoves(positionOf(history)).length > 1) break;
    history = record(history, move);
  }
  return positionOf(history);
}

const finishes = Array.from({ length: ROUNDS }, (_, seed) => finishOf(seed));
const portrait = { player: '1', name: 'Player', avatar: await decodeAvatar(drawFace('1', 128)) };
const rows = [1, 2, 3, 4, 5, 6].map((rank) => ({
  ...portrait,
  rank,
  result: { bar: 1 / rank, score: '12' },
  climb: 1,
}));
const facts = Object.values(en.picture.facts).map((label) => ({ label, value: '12' }));
const still = (): ReturnType<typeof paintWin> =>
  paintWin({ title: 'Won', winner: portrait, ribbon: 'Player', stars: 3, facts }, DEFAULT_THEME);

const PICTURES: Record<string, (position: Position) => Promise<Buffer | undefined>> = {
  board: async (position) => drawBoard({ view: mask(position) }, DEFAULT_THEME, labels),
  results: () => drawResults({ heading: { title: 'Points' }, rows }),
  'win, still': () => finishPng(still()),
  'win, film': (position) => filmWin(position, still(), DEFAULT_THEME, console),
};

warmUp();
const table: Record<string, object> = {};
// The film's thread does not keep the process alive, as the bot's connection would.
const alive = setInterval(() => {}, 1000);
for (const [name, draw] of Object.entries(PICTURES)) {
  const [times, sizes]: [number[], number[]] = [[], []];
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const cpu = process.cpuUsage();
  const before = performance.eventLoopUtilization();
  for (const position of finishes) {
    const started = performance.now();
    const file = await draw(position);
    times.push(performance.now() - started);
    if (file) sizes.push(file.length / 1000);
    await sleep(2);
  }
  const { user, system } = process.cpuUsage(cpu);
  table[name] = {
    made: `${sizes.length} of ${finishes.length}`,
    'median, ms': Math.round(quantile(times, 0.5)),
    'worst, ms': Math.round(quantile(times, 1)),
    'CPU, ms each': Math.round((user + system) / 1000 / finishes.length),
    'main thread, ms each': Number(
      (performance.eventLoopUtilization(before).active / finishes.length).toFixed(1),
    ),
    'p99 stall, ms': Math.round(stalls.percentile(99) / 1e6),
    'median, KB': Math.round(quantile(sizes, 0.5)),
    'largest, KB': Math.round(quantile(sizes, 1)),
  };
}
clearInterval(alive);
console.table(table);
