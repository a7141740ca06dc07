// What an ended game earned.
import type { Count } from '../values.ts';
import { days, number, points } from './format.ts';

type Place = { readonly rank: number; readonly of: number };

export const outcome = {
  won: ({ time }: { time: string }) => `🏆 **You won!** Time ${time}.`,
  givenUp: ({ joined, of }: { joined: number; of: number }) =>
    `Given up, with ${joined} of ${of} cards joined in suit.`,
  rankedWin: '+1 ranked win',
  points: ({ count }: Count) => `+${points(count)}`,
  anyWin: '+1 on All wins',
  away: '(where this game began)',
  inDm: 'It began in a DM, so it scores on no leaderboard.',
  noPoints: 'No points: your best three wins of the day already count.',
  winStreak: ({ count }: Count) => `🔥 Win streak ${number(count)}`,
  dailyStreak: ({ count }: Count) => `☀️ Daily streak ${days(count)}`,
  removed: 'An admin has taken you off this server’s standings, so it does not count there.',
  placing: {
    daily: ({ rank, of }: Place) => `Place ${rank} of ${of} in the daily`,
    challenge: ({ rank, of }: Place) => `Place ${rank} of ${of} in the challenge`,
    week: ({ rank, of }: Place) => `Place ${rank} of ${of} this week, by points`,
    wins: ({ rank, of }: Place) => `Place ${rank} of ${of} by all wins`,
  },
};
