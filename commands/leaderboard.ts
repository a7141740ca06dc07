import type { Subcommand } from '../src/discord/context.ts';
import { leaderboardPost } from '../src/discord/leaderboard/messages.ts';
import { PERIODS, TALLIES } from '../src/play/index.ts';
import { described } from './described.ts';
import { choiceOption, readChoice } from './options.ts';

export const leaderboard: Subcommand = {
  data: {
    ...described('leaderboard', ({ commands }) => commands.leaderboard.about),
    options: [
      choiceOption(
        'by',
        ({ commands }) => commands.leaderboard.by,
        TALLIES,
        (words, tally) => words.leaderboard.tallies[tally],
      ),
      choiceOption(
        'period',
        ({ commands }) => commands.leaderboard.period,
        PERIODS,
        (words, period) => words.leaderboard.periods[period],
      ),
    ],
  },
  run({ words, player, answer }, options) {
    const [by, period] = [readChoice(options, 'by', TALLIES), readChoice(options, 'period', PERIODS)];
    const query = player.firstLeaderboard(by, period);
    return answer.post(leaderboardPost(words, player.leaderboard(query), player));
  },
};
