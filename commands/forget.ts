import type { Subcommand } from '../src/discord/call.ts';
import { FORGET_QUESTION } from '../src/discord/messages/settings.ts';

export const forget: Subcommand = {
  data: { name: 'forget', description: 'Erase your games, wins and settings from this bot' },
  run: ({ answer }) => answer.post(FORGET_QUESTION),
};
