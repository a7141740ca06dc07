// Bursts of leaderboards while bystanders tap on their boards, through `npm start` with the default limits.
import { setTimeout as sleep } from 'node:timers/promises';
import { buttonId } from '../../src/discord/message/custom-id.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { type Actor, type StandIn, startStandIn } from '../../src/stand-in/stand-in.ts';
import { SECOND } from '../../src/support/clock.ts';
import { killFamily, residentMegabytes, watchPeak } from '../lib/family.ts';
import { crowd, quantile, refOf, type Solved, solvedDeals } from '../lib/load.ts';
import { startByNpm } from '../lib/recipes.ts';
import { databaseWithWinners } from '../lib/winners.ts';

const BYSTANDERS = 16;
/** Taps that come any closer together are taken for a double tap. */
const TAP_GAP_MS = 420;

const people = crowd(BYSTANDERS + 200).map(
  (actor): Actor => ({ ...actor, guildId: '100', user: { ...actor.user, avatar: `face${actor.user.id}` } }),
);
const [bystanders, askers] = [people.slice(0, BYSTANDERS), people.slice(BYSTANDERS)];
const BURSTS = { '200 people': askers, 'one person, 590 times': Array<Actor>(590).fill(askers[0] as Actor) };
const { line, deal } = solvedDeals(1)[0] as Solved;

/** Plays the deal while `goesOn` holds, and gives the wait for each tap. A tap that fails has waited for ever. */
async function play(discord: StandIn, actor: Actor, goesOn: () => boolean): Promise<number[]> {
  let board = (await discord.command(actor, 'scorpion play', { deal })).message;
  const waits: number[] = [];
  for (const move of line) {
    await sleep(TAP_GAP_MS * (1 + Math.random() / 2));
    if (!board || !goesOn()) break;
    const sentAt = performance.now();
    const id = buttonId('move', { ...refOf(board), move: formatMove(move) });
    board = (await discord.click(actor, board, id)).message;
    waits.push(board ? performance.now() - sentAt : Infinity);
  }
  return waits;
}

async function measure(burst: readonly Actor[]): Promise<object> {
  const discord = await startStandIn();
  const bot = await startByNpm(discord, { RATE_LIMITS: '', DATABASE_PATH: await databaseWithWinners() });
  const ask = (actor: Actor) => discord.command(actor, 'scorpion leaderboard');
  let isOver = false;
  const playing = bystanders.map((actor) => play(discord, actor, () => !isOver));
  await ask(bystanders[0] as Actor);
  await sleep(4 * SECOND);

  const [before, peak, start] = [residentMegabytes(bot), watchPeak(bot), performance.now()];
  const answers = await Promise.all(burst.map(ask));
  const seconds = (performance.now() - start) / SECOND;
  isOver = true;
  const waits = (await Promise.all(playing)).flat();
  const added = peak() - before;
  killFamily(bot);
  await discord.close();
  return {
    'added MB': Math.round(added),
    'failed taps': waits.filter((wait) => wait === Infinity).length,
    'slowest tap, ms': Math.round(quantile(waits, 1)),
    pictures: answers.filter(({ message }) => message?.attachments.length).length,
    unanswered: answers.filter(({ failed }) => failed).length,
    seconds: Number(seconds.toFixed(1)),
  };
}

const rows: Record<string, object> = {};
for (const [name, burst] of Object.entries(BURSTS)) rows[name] = await measure(burst);
console.log(
  `Bursts of leaderboards, on Node ${process.versions.node} (target: under 60 MB, and no failed tap)`,
);
console.table(rows);
process.exit(0);
