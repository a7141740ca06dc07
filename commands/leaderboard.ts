import type { Subcommand } from '../src/discord/call.ts';
import { leaderboardPost, PERIOD_NAMES, TALLY_NAMES } from '../src/discord/messages/leaderboard.ts';
import { leaderboard as query, TALLIES } from '../src/play/leaderboard.ts';
import { PERIODS } from '../src/play/periods.ts';
import { choiceOption, readChoice } from './options.ts';

export const leaderboard: Subcommand = {
  data: {
    name: 'leaderboard',
    description: 'See who leads this server',
    options: [
      choiceOption('by', 'What to rank by; ranked wins if left out', TALLY_NAMES),
      choiceOption('period', 'Over what time; all time if left out', PERIOD_NAMES),
    ],
  },
  run({ visit, answer }, options) {
    const by = readChoice(options, 'by', TALLIES) ?? 'ranked';
    const period = readChoice(options, 'period', PERIODS) ?? 'all';
    return answer.post(leaderboardPost(query(visit, { by, period, page: 0 }), visit));
  },
};
