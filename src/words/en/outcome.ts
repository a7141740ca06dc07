// What an ended game earned.
import type { Count, Level, Name } from '../values.ts';
import { days, number, points } from './format.ts';

type Place = { readonly rank: number; readonly of: number };
type Time = { readonly time: string };
type Joined = { readonly joined: number; readonly of: number };

export const outcome = {
  won: ({ time }: Time) => `🏆 **You won** in ${time}!`,
  firstWin: ({ time }: Time) => `🎉 **Your first win**, in ${time}!`,
  cleared: ({ time }: Time) => `🏁 You cleared the deal in ${time}.`,
  givenUp: ({ joined, of }: Joined) => `Given up at ${joined} of ${of}.`,
  points: ({ count }: Count) => `+${points(count)}`,
  pointsAway: ({ count }: Count) => `+${points(count)} where this game began`,
  inDm: 'No points: this game began in a DM.',
  noPoints: ({ level }: Level) => `No points: you had today’s ${level} game.`,
  winStreak: ({ count }: Count) => `🔥 ${number(count)} wins in a row`,
  dailyStreak: ({ count }: Count) => `☀️ ${days(count)} in a row`,
  excluded: {
    removed: 'An admin has taken you off the standings, so this game is not in them.',
    erased: 'You saw this deal before you erased your data, so this game is not in the standings.',
    voided: 'An admin has voided your win on this deal, so this game is not in the standings.',
  },
  placing: {
    daily: ({ rank, of }: Place) => `Place ${rank} of ${of} in the daily`,
    challenge: ({ rank, of }: Place) => `Place ${rank} of ${of} in the challenge`,
    week: ({ rank, of }: Place) => `Place ${rank} of ${of} this week`,
    wins: ({ rank, of }: Place) => `Place ${rank} of ${of} by all wins`,
  },
  rival: {
    ahead: ({ name }: Name) => `⚔️ You beat **${name}**!`,
    behind: ({ name }: Name) => `⚔️ **${name}** beat you.`,
    tied: ({ name }: Name) => `⚔️ You tied with **${name}**.`,
    playing: ({ name, joined, of }: Name & Joined) =>
      `⚔️ **${name}** is still playing, at ${joined} of ${of}.`,
  },
  /** In place of the player's name, before their result. */
  you: 'You',
};
