import { forgetQuestion, showToday } from '../src/discord/account/controls.ts';
import { helpPost } from '../src/discord/account/help.ts';
import { settingsPost } from '../src/discord/account/settings.ts';
import { statsPost } from '../src/discord/account/stats.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { personFrom } from '../src/discord/message/names.ts';
import { historyPost } from '../src/discord/review/history.ts';
import { described } from './described.ts';
import { userOption } from './options.ts';

export const today: Subcommand = {
  data: described('today', ({ commands }) => commands.today),
  run: showToday,
};

export const stats: Subcommand = {
  data: {
    ...described('stats', ({ commands }) => commands.stats.about),
    options: [userOption('player', ({ commands }) => commands.stats.player)],
  },
  run({ words, player, answer, interaction }, options) {
    const user = options.getUser('player');
    const owner = user ? personFrom(user, options.getMember('player'), interaction.guildId) : player;
    return answer.post(statsPost(words, owner, player.stats(owner.player), player.preferences()));
  },
};

export const history: Subcommand = {
  data: described('history', ({ commands }) => commands.history),
  run: ({ words, player, answer }) => answer.post(historyPost(words, player.history(0))),
};

export const settings: Subcommand = {
  data: described('settings', ({ commands }) => commands.settings),
  run: ({ words, player, answer }) => answer.post(settingsPost(words, player)),
};

export const help: Subcommand = {
  data: described('help', ({ commands }) => commands.help),
  run: ({ words, answer }) => answer.post(helpPost(words, 1)),
};

export const forget: Subcommand = {
  data: described('forget', ({ commands }) => commands.forget),
  run: ({ words, answer }) => answer.post(forgetQuestion(words)),
};
