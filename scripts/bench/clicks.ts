// Whole games through `npm start`, the real client and a database file, beside plain redraws of a board.
// An argument names another checkout, such as an older version's, to measure side by side with this one.
import { setTimeout as sleep } from 'node:timers/promises';
import { startStandIn } from '../../src/stand-in/stand-in.ts';
import { SECOND } from '../../src/support/clock.ts';
import { fromRoot } from '../lib/bot-process.ts';
import { untilAtRest, watchPeak } from '../lib/family.ts';
import { quantile } from '../lib/load.ts';
import { drawPlainly, playOut } from '../lib/plain-board.ts';
import { startByNpm } from '../lib/recipes.ts';
import { flatOut, paced, warmCrowd, watchStolenTime } from '../lib/traffic.ts';

const PLAYERS = 32;
const ROUNDS = 8;
const ROUND_MS = 3 * SECOND;
const HALF_LOAD_MS = 15 * SECOND;

const scenes = [1, 2, 3].flatMap(playOut);

function redrawsASecond(): number {
  const start = performance.now();
  for (const scene of scenes) drawPlainly(scene);
  return (scenes.length * SECOND) / (performance.now() - start);
}

async function prepare(checkout: string) {
  const discord = await startStandIn();
  const bot = await startByNpm(discord, {}, checkout);
  const peak = watchPeak(bot);
  // Or its search for the first dailies would take a core from whichever side is being measured.
  await untilAtRest(bot);
  const players = await warmCrowd(discord, PLAYERS);
  return { checkout, peak, players, rate: 0 };
}

const sides = await Promise.all([fromRoot('.'), ...process.argv.slice(2)].map(prepare));

// Turn about, so that a busy moment on the machine does not fall on one side alone.
let redraws = 0;
for (let round = 0; round < ROUNDS; round++) {
  redraws += redrawsASecond() / ROUNDS;
  for (const side of sides) side.rate += (await flatOut(side.players, ROUND_MS)) / ROUNDS;
}

const tenths = (value: number): number => Number(value.toFixed(1));
for (const { checkout, peak, players, rate } of sides) {
  const stolen = watchStolenTime();
  const waits = await paced(players, rate / 2, sleep(HALF_LOAD_MS));
  console.log(`Clicks by ${PLAYERS} players, on Node ${process.versions.node}, in ${checkout}`);
  console.table({
    'clicks/s': { measured: Math.round(rate) },
    'plain redraws/s': { measured: tenths(redraws) },
    'clicks for each redraw': { measured: tenths(rate / redraws), target: 'at least 10' },
    'median at half load, ms': { measured: tenths(quantile(waits, 0.5)) },
    'p99 at half load, ms': { measured: tenths(quantile(waits, 0.99)) },
    'time stolen by the host meanwhile, %': { measured: stolen() },
    'peak memory of all processes, MB': { measured: Math.round(peak()), target: 'under 350' },
  });
}
process.exit(0);
