// The transport with the real discord.js client, against the stand-in, answering as each test tells it to.
import { onTestFinished } from 'vitest';
import { startBot } from '../../src/app/bot.ts';
import { boardPicture } from '../../src/discord/message/picture.ts';
import { button, buttonRows } from '../../src/discord/message/post.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { mask } from '../../src/engine/position.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';
import { en } from '../../src/words/en/index.ts';
import { openStandIn } from '../stand-in/tiny-bot.ts';

export const TOKEN = 'a.bot-token.for_tests';
export const player = { user: { id: '1', name: 'Player' }, guildId: '100', channelId: '101' };
export const rows = buttonRows(button('Go', 'go'));

export const definitions = [
  {
    name: 'try',
    description: 'Try it',
    integration_types: [0, 1],
    options: [
      { type: 7, name: 'channel', description: 'Where', channel_types: [0] },
      { type: 8, name: 'role', description: 'Who' },
    ],
  },
];

/** A bot that may yet fail to start. `answer` can be replaced at any time. */
export function launch(discord, account = {}) {
  const logs = [];
  const write = (level) => (fields, msg) => logs.push({ level, msg, ...fields });
  const rig = {
    discord,
    logs,
    said: () => logs.map(({ msg }) => msg),
    answer: (responder, _interaction) => responder.update({ content: 'Hello', rows }),
    /** Runs the command, or clicks on a message, and waits until the bot has done all that it will. */
    async ask(answer = rig.answer, { actor = player, on = undefined, options = {} } = {}) {
      rig.answer = answer;
      const outcome = await (on ? discord.click(actor, on, 'go') : discord.command(actor, 'try', options));
      await bot.idle();
      return outcome;
    },
    contents: () => discord.messages(player).map(({ content }) => content),
  };
  const dispatch = () => ({
    noticesFor: () => en.transport,
    handle: async (interaction, responder) => rig.answer(responder, interaction),
  });
  const log = { info: write('info'), warn: write('warn'), error: write('error') };
  const bot = startBot(
    { token: TOKEN, apiUrl: discord.apiUrl, cdnUrl: discord.cdn.url, ...account },
    { definitions, dispatch },
    log,
  );
  onTestFinished(() => bot.stop());
  return Object.assign(rig, { bot, channels: bot.channels, server: discord.server(player.guildId) });
}

/** The deadline is long, so that a busy machine fails no test by itself. */
export const openDiscord = (options = {}) => openStandIn({ token: TOKEN, deadlineMs: 30_000, ...options });

export async function startTransport(options = {}) {
  const rig = launch(await openDiscord(options));
  await rig.bot.ready;
  rig.server.channel(player.channelId);
  rig.logs.length = 0;
  return rig;
}

export const picture = boardPicture(en, { view: mask(openingOf('5')) }, DEFAULT_THEME);
