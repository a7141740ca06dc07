import type { Subcommand } from '../src/discord/context.ts';
import { leaderboardPost, PERIOD_NAMES, TALLY_NAMES } from '../src/discord/leaderboard.ts';
import { PERIODS, TALLIES } from '../src/play/index.ts';
import { choiceOption, readChoice } from './options.ts';

export const leaderboard: Subcommand = {
  data: {
    name: 'leaderboard',
    description: 'See who leads this server',
    options: [
      choiceOption('by', 'What to rank by; ranked wins if left out', TALLY_NAMES),
      choiceOption('period', 'Over what time; all time, or this season, if left out', PERIOD_NAMES),
    ],
  },
  run({ player, answer }, options) {
    const by = readChoice(options, 'by', TALLIES) ?? 'ranked';
    const period = readChoice(options, 'period', PERIODS) ?? 'all';
    return answer.post(leaderboardPost(player.leaderboard({ by, period, page: 0 }), player));
  },
};
