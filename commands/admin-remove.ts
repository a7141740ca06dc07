import type { Subcommand } from '../src/discord/call.ts';
import { requireAdmin } from '../src/discord/controls/server.ts';
import { displayName, safeName } from '../src/discord/transport/names.ts';
import { note } from '../src/discord/transport/post.ts';
import { setRemoved } from '../src/play/admin.ts';
import { userOption } from './options.ts';

const removal = (name: string, description: string, removed: boolean, outcome: string): Subcommand => ({
  data: { name, description, options: [userOption('player', 'The player', true)] },
  run(call, options) {
    requireAdmin(call);
    const user = options.getUser('player', true);
    setRemoved(call.visit, user.id, removed);
    return call.answer.post(
      note(`**${safeName(displayName(user, options.getMember('player')))}** ${outcome}`),
    );
  },
});

export const remove = removal(
  'remove',
  'Take a player off this server’s leaderboard',
  true,
  'is off this server’s leaderboard and daily standings. No game was deleted: `/scorpion-admin restore` puts them back.',
);

export const restore = removal(
  'restore',
  'Put a removed player back on the leaderboard',
  false,
  'is back on this server’s leaderboard, with all their wins.',
);
