// What an ended game earned.
import type { Count, Level, Name } from '../values.ts';
import { days, number, placeOf, points } from './format.ts';

type Place = { readonly rank: number; readonly of: number };
type Time = { readonly time: string };
type Joined = { readonly joined: number; readonly of: number };

export const outcome = {
  won: ({ time }: Time) => `🏆 **You won** in ${time}!`,
  firstWin: ({ time }: Time) => `🎉 **Your first win**, in ${time}!`,
  cleared: ({ time }: Time) => `🏁 You cleared the deal in ${time}.`,
  givenUp: ({ joined, of }: Joined) => `Gave up at ${joined} of ${of}.`,
  points: ({ count }: Count) => `+${points(count)}`,
  pointsAway: ({ count }: Count) => `+${points(count)} where this game began`,
  inDm: 'Games started in a DM earn no points.',
  noPoints: ({ level }: Level) => `Only the day’s first ${level} earns points.`,
  winStreak: ({ count }: Count) => `🔥 ${number(count)} wins in a row`,
  dailyStreak: ({ count }: Count) => `☀️ ${days(count)} in a row`,
  excluded: {
    removed: 'An admin has taken you off the standings, so this game is not in them.',
    erased: 'You saw this deal before you erased your data, so this game is not in the standings.',
    voided: 'An admin has voided your win on this deal, so this game is not in the standings.',
  },
  placing: {
    daily: ({ rank, of }: Place) => `${placeOf(rank, of)} in the daily`,
    challenge: ({ rank, of }: Place) => `${placeOf(rank, of)} in the challenge`,
    week: ({ rank, of }: Place) => `${placeOf(rank, of)} this week`,
    wins: ({ rank, of }: Place) => `${placeOf(rank, of)} for total wins`,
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
