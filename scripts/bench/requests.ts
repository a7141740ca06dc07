// Times each command and each kind of tap once, from Discord's side, on a new database and on a million games.
// The bot runs in this process, with its real client, against the stand-in.
import { join } from 'node:path';
import { startBot } from '../../src/app/bot.ts';
import { scorpion } from '../../src/app/game.ts';
import { createLogger } from '../../src/app/log.ts';
import { CONTROL_NAMES } from '../../src/discord/message/custom-id.ts';
import { today } from '../../src/play/core/context.ts';
import { startStandIn } from '../../src/stand-in/stand-in.ts';
import { openDatabase } from '../../src/store/database.ts';
import { workFolder } from '../lib/load.ts';
import { bigPlayer, copyMillionGames, fillDaily, servicesOn, solver } from '../lib/million.ts';
import { Tourist } from '../lib/tourist.ts';
import { TOURS } from '../lib/tours.ts';

const TOKEN = 'a.bot-token.for_benchmarks';

async function timesOn(path: string, isCrowded: boolean): Promise<Map<string, number>> {
  const db = openDatabase(path);
  const services = await servicesOn(db);
  const day = today(services);
  if (isCrowded) await fillDaily(services);
  // The day's deal is drawn ahead of time, and has to be one that the tour can still play and win.
  db.prepare("INSERT OR REPLACE INTO dailies VALUES (?, '37', 'medium', 0)").run(day);
  db.prepare("INSERT OR IGNORE INTO dailies VALUES (?, '54321', 'medium', 0)").run(day - 2);
  for (const table of ['daily_entries', 'games'])
    db.prepare(`DELETE FROM ${table} WHERE player = ? AND day = ?`).run(bigPlayer(0), day);

  const discord = await startStandIn({ token: TOKEN });
  const log = createLogger(TOKEN, 'error');
  const account = { token: TOKEN, apiUrl: discord.apiUrl, cdnUrl: discord.cdn.url };
  const bot = startBot(account, scorpion(services, log), log);
  await bot.ready;
  const tourist = new Tourist(discord, bot, services);
  for (const tour of TOURS) await tour(tourist);
  await bot.stop();
  await discord.close();
  db.close();
  return tourist.times;
}

const folder = workFolder();
await copyMillionGames(join(folder, 'million.db'));
// The first round paints the sprites and warms the compiler, as a running bot has done.
await timesOn(join(folder, 'warm.db'), false);
const fresh = await timesOn(join(folder, 'new.db'), false);
const million = await timesOn(join(folder, 'million.db'), true);
await solver.close();

const names = [...new Set([...fresh.keys(), ...million.keys()])];
const worstOf = (name: string): number => Math.max(fresh.get(name) ?? 0, million.get(name) ?? 0);
console.log('Milliseconds until the bot has sent all of its answer, the slowest first:');
console.table(
  Object.fromEntries(
    names
      .sort((a, b) => worstOf(b) - worstOf(a))
      .map((name) => [name, { 'new database': fresh.get(name), 'a million games': million.get(name) }]),
  ),
);
const untimed = CONTROL_NAMES.filter((name) => !names.includes(name));
if (untimed.length > 0) console.log(`Not reached: ${untimed.join(', ')}`);
