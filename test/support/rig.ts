// The bot with its real discord.js client, in this process, against the stand-in.
import { expect, onTestFinished } from 'vitest';
import { COMMANDS, DEFINITIONS } from '../../commands/index.ts';
import { startBot } from '../../src/app/bot.ts';
import { createLogger } from '../../src/app/log.ts';
import { createDispatch } from '../../src/discord/dispatch.ts';
import { startStandIn } from '../../src/stand-in/stand-in.ts';
import { Player } from './player.ts';
import { startServices } from './services.ts';

export const TOKEN = 'a.bot-token.for_tests';

/** `refusals` lists the error codes that the test means Discord to answer with. */
export async function startRig({ shards = 1, refusals = [], ...options } = {}) {
  const world = startServices(options);
  const discord = await startStandIn({ token: TOKEN, shards });
  const logs = [];
  const log = createLogger(TOKEN, 'info', { write: (line) => logs.push(JSON.parse(line)) });
  const game = { definitions: DEFINITIONS, dispatch: () => createDispatch(COMMANDS, world.services, log) };
  const bot = startBot({ token: TOKEN, apiUrl: discord.apiUrl }, game, log);
  onTestFinished(async () => {
    await bot.stop();
    await discord.close();
    // So every message of every test is held to Discord's limits.
    expect(discord.refusals.filter(({ code }) => !refusals.includes(code))).toEqual([]);
  });
  await bot.ready;
  const player = (name = 'Player', where = {}) => new Player(discord, name, where);
  return Object.assign(world, { discord, bot, logs, player });
}

/** The same, with a player who has deal 5 on the table. */
export async function startDealFive(options) {
  const rig = await startRig(options);
  const player = rig.player();
  return { rig, player, board: await player.run('play', { deal: '5' }) };
}
