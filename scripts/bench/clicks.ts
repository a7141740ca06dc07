// Whole games through the built bot, the real client and a database file, beside the transport's ceiling.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Message, startStandIn } from '../../src/stand-in/stand-in.ts';
import { SECOND } from '../../src/support/clock.ts';
import { fromSource } from '../lib/bot-process.ts';
import { crowd, launch, quantile, workFolder } from '../lib/load.ts';
import { flatOut, games, paced, peakMegabytes, warmCrowd, watchStolenTime } from '../lib/traffic.ts';

const PLAYERS = 32;
const ROUNDS = 6;
const ROUND_MS = 5 * SECOND;

const folder = workFolder();
const [real, fixed] = await Promise.all([startStandIn(), startStandIn()]);

const bot = await launch(folder, real);
const players = await warmCrowd(real, PLAYERS);

// The ceiling sends a board of the median size among those that the players now have.
const boards: Message[] = await Promise.all(players.map(async (player) => (await player.next()).value));
const sizeOf = ({ attachments }: Message): number => attachments[0]?.data.length ?? 0;
const typical = boards.find((board) => sizeOf(board) === quantile(boards.map(sizeOf), 0.5));
writeFileSync(join(folder, 'board.json'), JSON.stringify({ ...typical, attachments: [] }));
writeFileSync(join(folder, 'board.png'), typical?.attachments[0]?.data ?? '');
await launch(folder, fixed, fromSource('scripts/bench/ceiling-bot.ts'));
fixed.commands.push(...real.commands);
const echoes = crowd(PLAYERS).map((actor) => games(fixed, actor, false));
await flatOut(echoes, 2 * ROUND_MS);

// Turn about, so that a busy moment on the machine does not fall on one side alone.
const rates = { ceiling: 0, bot: 0 };
for (let round = 0; round < ROUNDS; round++) {
  rates.ceiling += (await flatOut(echoes, ROUND_MS)) / ROUNDS;
  rates.bot += (await flatOut(players, ROUND_MS)) / ROUNDS;
}
const stolen = watchStolenTime();
const waits = await paced(players, rates.bot / 2, sleep(ROUNDS * ROUND_MS));

console.log(`Clicks, by ${PLAYERS} players`);
console.table({
  'ceiling, clicks/s': { measured: Math.round(rates.ceiling) },
  'bot, clicks/s': { measured: Math.round(rates.bot) },
  'share of the ceiling, %': {
    measured: Math.round((100 * rates.bot) / rates.ceiling),
    target: 'over 20',
  },
  'median at half load, ms': { measured: Number(quantile(waits, 0.5).toFixed(1)) },
  'p99 at half load, ms': { measured: Number(quantile(waits, 0.99).toFixed(1)) },
  'time stolen by the host meanwhile, %': { measured: stolen() },
  'peak memory, MB': { measured: Math.round(peakMegabytes(bot)), target: 'under 300' },
});
process.exit(0);
