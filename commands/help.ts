import type { Subcommand } from '../src/discord/call.ts';
import { helpPost } from '../src/discord/messages/help.ts';
import { preferencesOf } from '../src/play/account.ts';

export const help: Subcommand = {
  data: { name: 'help', description: 'The rules, the controls and some strategy' },
  run: ({ visit, answer }) => answer.post(helpPost(1, preferencesOf(visit))),
};
