import { FORGET_QUESTION } from '../src/discord/account/controls.ts';
import { helpPost } from '../src/discord/account/help.ts';
import { settingsPost } from '../src/discord/account/settings.ts';
import { statsPost } from '../src/discord/account/stats.ts';
import type { Subcommand } from '../src/discord/context.ts';
import { historyPost } from '../src/discord/review/history.ts';
import { displayName } from '../src/discord/transport/names.ts';
import { userOption } from './options.ts';

export const stats: Subcommand = {
  data: {
    name: 'stats',
    description: 'Show wins, streaks, best times and skill',
    options: [userOption('player', 'Whose record in this server; yours if left out')],
  },
  run({ player, answer }, options) {
    const user = options.getUser('player');
    const name = user ? displayName(user, options.getMember('player')) : player.name;
    return answer.post(statsPost(name, player.stats(user?.id ?? player.id)));
  },
};

export const history: Subcommand = {
  data: { name: 'history', description: 'Review or replay your games, and play dailies that you missed' },
  run: ({ player, answer }) => answer.post(historyPost(player.history(0))),
};

export const settings: Subcommand = {
  data: {
    name: 'settings',
    description: 'Four-colour deck, compact board, auto-play, private games and more',
  },
  run: ({ player, answer }) => answer.post(settingsPost(player.preferences())),
};

export const help: Subcommand = {
  data: { name: 'help', description: 'The rules, the controls and some strategy' },
  run: ({ player, answer }) => answer.post(helpPost(1, player.preferences())),
};

export const forget: Subcommand = {
  data: { name: 'forget', description: 'Erase your games, wins and settings from this bot' },
  run: ({ answer }) => answer.post(FORGET_QUESTION),
};
