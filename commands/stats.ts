import type { Subcommand } from '../src/discord/call.ts';
import { statsCard } from '../src/discord/messages/stats.ts';
import { displayName } from '../src/discord/transport/names.ts';
import { statsOf } from '../src/play/stats.ts';
import { userOption } from './options.ts';

export const stats: Subcommand = {
  data: {
    name: 'stats',
    description: 'Show wins, streaks and best times',
    options: [userOption('player', 'Whose record in this server; yours if left out')],
  },
  run({ visit, answer }, options) {
    const user = options.getUser('player');
    const name = user ? displayName(user, options.getMember('player')) : visit.name;
    return answer.post(statsCard(name, statsOf(visit, user?.id ?? visit.player)));
  },
};
