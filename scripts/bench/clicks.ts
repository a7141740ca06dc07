// Whole games through the built bot, the real client and a database file, beside the transport's ceiling.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buttonId } from '../../src/discord/transport/custom-id.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { type Actor, type Message, type Outcome, startStandIn } from '../../src/stand-in/stand-in.ts';
import { SECOND } from '../../src/support/clock.ts';
import { type BotProcess, fromSource } from '../lib/bot-process.ts';
import { crowd, launch, quantile, refOf, solvedDeals, workFolder } from '../lib/load.ts';

const PLAYERS = 32;
const ROUNDS = 6;
const ROUND_MS = 5 * SECOND;

const folder = workFolder();
const deals = solvedDeals(200);
const [real, fixed] = await Promise.all([startStandIn(), startStandIn()]);
let dealt = 0;

function boardOf({ message }: Outcome): Message {
  if (!message?.attachments.length) throw new Error(`A click got no board: ${message?.content}`);
  return message;
}

/** Plays game after game to the win, one interaction for each `next`. */
async function* games(discord: typeof real, actor: Actor): AsyncGenerator<Message> {
  for (;;) {
    const { deal, line } = deals[dealt++ % deals.length] ?? { deal: '', line: [] };
    let board = boardOf(await discord.command(actor, 'scorpion play', { deal }));
    yield board;
    for (const move of line) {
      const id = buttonId('move', { ...refOf(board), move: formatMove(move) });
      board = boardOf(await discord.click(actor, board, id));
      yield board;
    }
    if (discord === real && !board.content.includes('You won')) throw new Error(`Deal ${deal} was not won.`);
  }
}

type Players = readonly AsyncGenerator<Message>[];

/** Everyone clicks again as soon as they are answered. Gives clicks a second. */
async function flatOut(players: Players, ms: number): Promise<number> {
  const start = performance.now();
  let clicks = 0;
  await Promise.all(
    players.map(async (player) => {
      for (; performance.now() - start < ms; clicks++) await player.next();
    }),
  );
  return (clicks * SECOND) / (performance.now() - start);
}

/** Clicks fall due at a steady rate. A wait counts from when its click was due, so a stall hides nothing. */
async function paced(players: Players, rate: number, ms: number): Promise<number[]> {
  const start = performance.now();
  const waits: number[] = [];
  await Promise.all(
    players.map(async (player, index) => {
      for (let due = (index * SECOND) / rate; due < ms; due += (players.length * SECOND) / rate) {
        await sleep(Math.max(0, start + due - performance.now()));
        await player.next();
        waits.push(performance.now() - start - due);
      }
    }),
  );
  return waits;
}

/** The most that the process has had resident, as Linux counts it. */
function peakMegabytes({ child }: BotProcess): number {
  const status = `/proc/${child.pid}/status`;
  return existsSync(status)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]) / 1024
    : Number.NaN;
}

const bot = await launch(folder, real);
const players = crowd(PLAYERS).map((actor) => games(real, actor));
// Each begins at another stage of a game, as a real crowd would.
for (const [index, player] of players.entries())
  for (let turn = 0; turn <= 2 * index; turn++) await player.next();
// Long enough for the code to be compiled and the sprites to be painted.
await flatOut(players, 4 * ROUND_MS);

// The ceiling sends a board of the median size among those that the players now have.
const boards: Message[] = await Promise.all(players.map(async (player) => (await player.next()).value));
const sizeOf = ({ attachments }: Message): number => attachments[0]?.data.length ?? 0;
const typical = boards.find((board) => sizeOf(board) === quantile(boards.map(sizeOf), 0.5));
writeFileSync(join(folder, 'board.json'), JSON.stringify({ ...typical, attachments: [] }));
writeFileSync(join(folder, 'board.png'), typical?.attachments[0]?.data ?? '');
await launch(folder, fixed, fromSource('scripts/bench/ceiling-bot.ts'));
fixed.commands.push(...real.commands);
const echoes = crowd(PLAYERS).map((actor) => games(fixed, actor));
await flatOut(echoes, 2 * ROUND_MS);

// Turn about, so that a busy moment on the machine does not fall on one side alone.
const rates = { ceiling: 0, bot: 0 };
for (let round = 0; round < ROUNDS; round++) {
  rates.ceiling += (await flatOut(echoes, ROUND_MS)) / ROUNDS;
  rates.bot += (await flatOut(players, ROUND_MS)) / ROUNDS;
}
const waits = await paced(players, rates.bot / 2, ROUNDS * ROUND_MS);

console.log(`Clicks, by ${PLAYERS} players`);
console.table({
  'ceiling, clicks/s': { measured: Math.round(rates.ceiling) },
  'bot, clicks/s': { measured: Math.round(rates.bot) },
  'share of the ceiling, %': {
    measured: Math.round((100 * rates.bot) / rates.ceiling),
    target: '40 or more',
  },
  'median at half load, ms': { measured: Number(quantile(waits, 0.5).toFixed(1)) },
  'p99 at half load, ms': { measured: Number(quantile(waits, 0.99).toFixed(1)), target: 'under 50' },
  'peak memory, MB': { measured: Math.round(peakMegabytes(bot)), target: 'under 300' },
});
process.exit(0);
