// The bot with its real discord.js client, in this process, against the stand-in.
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/app/bot.ts';
import { choresOf } from '../../src/app/chores.ts';
import { scorpion } from '../../src/app/game.ts';
import { createLogger } from '../../src/app/log.ts';
import { PERMISSION, startStandIn } from '../../src/stand-in/stand-in.ts';
import { Player } from './player.ts';
import { startServices } from './services.ts';
import { speakWords } from './words.ts';

export const TOKEN = 'a.bot-token.for_tests';

/**
 * `refusals` lists the error codes that the test means Discord to answer with. `polyglot` is for a test in which
 * the bot speaks real languages too. With a `playground`, the bot logs in to its stand-in, and speaks no others.
 */
export async function startRig({
  shards = 1,
  refusals = [],
  polyglot = false,
  playground = undefined,
  ...options
} = {}) {
  const world = await startServices(options);
  const discord = playground?.discord ?? (await startStandIn({ token: TOKEN, shards }));
  const names = [];
  if (!playground)
    speakWords(() => [...names, ...world.db.prepare('SELECT name FROM names').pluck().all()], polyglot);
  const logs = [];
  const log = createLogger(TOKEN, 'info', { write: (line) => logs.push(JSON.parse(line)) });
  const bot = startBot(
    { token: playground?.token ?? TOKEN, apiUrl: discord.apiUrl, cdnUrl: discord.cdn.url },
    scorpion(world.services, log),
    log,
  );
  onTestFinished(async () => {
    await bot.stop();
    await (playground ?? discord).close();
    // So every message of every test is held to Discord's limits.
    expect(discord.refusals.filter(({ code }) => !refusals.includes(code))).toEqual([]);
  });
  await bot.ready;
  function player(name = 'Player', where = {}) {
    names.push(name);
    return new Player(discord, name, where, world.dealOf);
  }
  const admin = (name = 'Admin', where = {}) =>
    player(name, {
      permissions: PERMISSION.member | PERMISSION.manageServer | PERMISSION.manageRoles,
      ...where,
    });
  const chores = choresOf(world.services, bot.channels);
  /** Lets time pass, and has the bot do what is then due. */
  async function pass(ms = 0) {
    await bot.idle();
    world.now += ms;
    while (await chores.posts());
  }
  /** The same person at the play layer, where whole games are quick. */
  const behind = ({ user, actor }) => world.as(user.id, actor.guildId, user.name, user.avatar);
  /** The messages that a player can see once the bot has done all that is due. */
  async function shown({ actor }, ms = 0) {
    await pass(ms);
    return discord.messages(actor);
  }
  return Object.assign(world, { shown, discord, bot, logs, player, admin, chores, pass, behind });
}

/** The same, with a player who has deal 5 on the table. */
export async function startDealFive(options) {
  const rig = await startRig(options);
  const player = rig.player();
  return { rig, player, board: await player.run('play', { deal: '5' }) };
}
