// A crowd plays at half load on the million-game database, while every command and admin action is used beside it.
import { closeSync, fsyncSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buttonId } from '../../src/discord/message/custom-id.ts';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { planDayPosts } from '../../src/play/core/activity.ts';
import { today, write } from '../../src/play/core/context.ts';
import type { OptionValues } from '../../src/stand-in/invocation.ts';
import {
  type Actor,
  type Message,
  type Outcome,
  PERMISSION,
  startStandIn,
} from '../../src/stand-in/stand-in.ts';
import { openDatabase } from '../../src/store/database.ts';
import { SECOND } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';
import { fromRoot, spawnBot } from '../lib/bot-process.ts';
import { cpuMs, watchPeak } from '../lib/family.ts';
import { setUpHomes } from '../lib/homes.ts';
import type { Solved } from '../lib/load.ts';
import { launch, quantile, refOf, solvedDeals, workFolder } from '../lib/load.ts';
import {
  BIG_SERVER,
  bigPlayer,
  copyMillionGames,
  SMALL_SERVERS,
  servicesOn,
  solver,
} from '../lib/million.ts';
import { flatOut, paced, warmCrowd, watchStolenTime } from '../lib/traffic.ts';

const PLAYERS = 32;
/** Each activity is repeated for at least this long, so that its p99 rests on enough clicks. */
const SHORTEST_MS = 10 * SECOND;
const NEW_DAY_CROWD = 300;
const FILMED = solvedDeals(1)[0] as Solved;

const folder = workFolder();
const path = join(folder, 'data', 'scorpion.db');
await copyMillionGames(path);
// Or the first commits would wait for the copy to reach the disk.
const copy = openSync(path, 'r');
fsyncSync(copy);
closeSync(copy);

const db = openDatabase(path);
const services = await servicesOn(db);
const { store } = services;
await store.write((store) => {
  for (let deal = 1; deal <= 300; deal++) store.stock.add(String(deal), DIFFICULTIES[deal % 3] ?? 'easy');
});

const discord = await startStandIn();
const bot = await launch(folder, discord);
const peak = watchPeak(bot);
// V8 tidies up for a minute after the start.
await sleep(7 * SHORTEST_MS);
const cpuBefore = cpuMs(bot);
await sleep(3 * SHORTEST_MS);
const idleMs = cpuMs(bot) - cpuBefore;

// From here on the bot has a stock to fill, and an analysis to make of each game that ends.
await store.write((store) => {
  for (const grade of DIFFICULTIES) while (store.stock.take(grade));
});
const players = await warmCrowd(discord, PLAYERS);

const permissions = PERMISSION.member | PERMISSION.manageServer | PERMISSION.manageRoles;
const member = (index: number): Actor => ({
  user: { id: bigPlayer(index), name: `Member ${index}` },
  guildId: BIG_SERVER,
  channelId: '998',
  permissions,
});
const keenest = member(0);
const quickWaits: number[] = [];
let newcomers = 20_000;

async function answerTo(sent: Promise<Outcome>): Promise<Message> {
  const { message } = await sent;
  if (!message || /went wrong|could not be saved|too much to do/.test(message.content))
    throw new Error(`No good answer: ${message?.content}`);
  // As quick as a person.
  await sleep(100);
  return message;
}

const run = (actor: Actor, command: string, options?: OptionValues): Promise<Message> =>
  answerTo(discord.command(actor, `scorpion${command}`, options));

/** Uses the first control of each name in turn; of a menu, its first option. */
async function use(actor: Actor, start: Message, ...names: string[]): Promise<Message> {
  let message = start;
  for (const name of names) {
    const control = message.components
      .flatMap((row) => row.components)
      .find((each) => !each.disabled && `${each.custom_id}:`.startsWith(`v1:${name}:`));
    if (!control?.custom_id) throw new Error(`No ${name} on: ${message.content}`);
    const value = 'options' in control && control.options[0]?.value;
    message = await answerTo(
      value
        ? discord.select(actor, message, control.custom_id, value)
        : discord.click(actor, message, control.custom_id),
    );
  }
  return message;
}

async function timed(ask: () => Promise<Message>): Promise<Message> {
  const start = performance.now();
  const message = await ask();
  quickWaits.push(performance.now() - start - 100);
  return message;
}

async function verb(...words: string[]): Promise<void> {
  const { code, stderr } = await spawnBot(folder, {}, [fromRoot('dist/src/main.js'), ...words]).exited;
  if (code !== 0) throw new Error(stderr);
}

async function postToAll(): Promise<void> {
  const before = discord.requests.channelPost;
  await write(services, (writing) => {
    setUpHomes(writing.store, SMALL_SERVERS, today(services));
    planDayPosts(writing, null);
  });
  while (discord.requests.channelPost - before < SMALL_SERVERS) await sleep(100);
}

const ACTIVITIES: Record<string, () => Promise<unknown>> = {
  'nothing else': () => sleep(2 * SHORTEST_MS),
  async 'leaderboards, of every kind'() {
    for (const by of ['ranked', 'points', 'wins', 'streak']) {
      for (const period of ['week', 'month', 'all', 'last-week', 'last-month'])
        await run(keenest, ' leaderboard', { by, period });
    }
  },
  async 'stats, history, help and settings of the keenest'() {
    for (const command of [' stats', ' history', ' help', ' resume']) await run(keenest, command);
    await use(keenest, await run(keenest, ' settings'), 'setting');
    await run(keenest, ' daily', { standings: true });
  },
  async 'new games and hints, while reviews are made'() {
    const [actor, reviewer] = [member(++newcomers), member(1 + (newcomers % 50))];
    const reviewing = run(reviewer, ' history').then((page) => use(reviewer, page, 'pastGame', 'open'));
    const board = await timed(() => run(actor, ' play', { difficulty: 'hard' }));
    const asked = await use(actor, board, 'hint');
    await timed(() => use(actor, asked, 'hint'));
    await use(actor, await run(actor, ' challenge', { closes: 'day' }), 'accept');
    await reviewing;
  },
  async 'wins, each played out as a film'() {
    const actor = member(++newcomers);
    let board = await run(actor, ' play', { deal: FILMED.deal });
    for (const move of FILMED.line) {
      if (JSON.stringify(board.components).includes(`"${en.board.buttons.finish}"`)) break;
      const id = buttonId('move', { ...refOf(board), move: formatMove(move) });
      board = (await discord.click(actor, board, id)).message ?? board;
    }
    await use(actor, board, 'autoplay');
  },
  async [`${NEW_DAY_CROWD} open the daily within ten seconds`]() {
    const opens = async (index: number): Promise<unknown> =>
      sleep((index * SHORTEST_MS) / NEW_DAY_CROWD).then(() => run(member(++newcomers), ' daily'));
    await Promise.all(Array.from({ length: NEW_DAY_CROWD }, (_, index) => opens(index)));
  },
  async 'set-up, remove, restore, void and its undoing'() {
    const player = keenest.user;
    await run(keenest, '-admin setup', { channel: { channel: '998' }, champion: { role: '997' } });
    for (const command of ['-admin remove', '-admin restore']) await run(keenest, command, { player });
    await use(keenest, await run(keenest, '-admin wins', { player }), 'voidWin', `voidWin:${player.id}:0:0`);
  },
  async 'a new season, and its undoing'() {
    await use(keenest, await run(keenest, '-admin season'), 'startSeason');
    const question = await run(keenest, '-admin season', { undo: true });
    void discord.click(keenest, question, question.components[0]?.components[0]?.custom_id ?? '');
    while (!discord.message(question.id)?.content.includes(en.seasons.undone)) await sleep(100);
  },
  async 'forget, by players of some 50 games'() {
    const actor = member(100 + (++newcomers % 200));
    await use(actor, await run(actor, ' forget'), 'forget:1');
    await sleep(SECOND);
  },
  [`the day's post to ${SMALL_SERVERS} servers`]: postToAll,
  rebuild: () => verb('rebuild'),
  backup: () => verb('backup', `backup-${++newcomers}.db`),
};

async function repeat(activity: () => Promise<unknown>): Promise<void> {
  const until = performance.now() + SHORTEST_MS;
  do await activity();
  while (performance.now() < until);
}

const summary = (waits: number[]): Record<string, number> => ({
  clicks: waits.length,
  'median ms': Number(quantile(waits, 0.5).toFixed(1)),
  'p99 ms': Number(quantile(waits, 0.99).toFixed(1)),
});

const results: Record<string, Record<string, number>> = {};
const all: number[] = [];
for (const [name, activity] of Object.entries(ACTIVITIES).filter(([name]) =>
  new RegExp(process.argv[2] ?? '').test(name),
)) {
  // Taken afresh, since a shared machine's speed drifts from minute to minute.
  const rate = Math.round((await flatOut(players, SHORTEST_MS)) / 2);
  const start = performance.now();
  const stolen = watchStolenTime();
  const waits = await paced(players, rate, repeat(activity));
  all.push(...waits);
  results[name] = {
    seconds: Math.round((performance.now() - start) / SECOND),
    'clicks/s': rate,
    ...summary(waits),
    'stolen %': stolen(),
  };
  console.error(name, JSON.stringify(results[name]));
}

console.log("A bystander's wait at half load");
console.table({ ...results, 'all of it': summary(all) });
console.log(
  `A new game or a hint: p99 ${quantile(quickWaits, 0.99).toFixed(0)} ms of ${quickWaits.length} (target: under 500)`,
);
console.log(
  `Requests with the bot's token: at most ${discord.globalLimit.peak} a second (Discord allows 50)`,
);
console.log(`Idle with a full stock: ${idleMs} ms of CPU in ${(3 * SHORTEST_MS) / SECOND} s`);
console.log(`Peak memory: ${Math.round(peak())} MB`);
await solver.close();
process.exit(0);
