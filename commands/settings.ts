import type { Subcommand } from '../src/discord/call.ts';
import { settingsPost } from '../src/discord/messages/settings.ts';
import { preferencesOf } from '../src/play/account.ts';

export const settings: Subcommand = {
  data: { name: 'settings', description: 'Four-colour deck, high contrast, private games, board as text' },
  run: ({ visit, answer }) => answer.post(settingsPost(preferencesOf(visit))),
};
