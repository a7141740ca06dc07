import type { Count, When } from '../values.ts';
import { list, players, plural } from './format.ts';

type Season = { readonly season: number };

const UNDO = 'You can undo this at any time with `/scorpion-admin season undo:True`.';

export const seasons = {
  askToStart: ({ season }: Season) => `**End season ${season} and start a new one?**`,
  resets: 'Every leaderboard here will start again from zero, including this week’s and this month’s.',
  wipesWeek: ({ names }: { names: readonly string[] }) =>
    `${list(names)} ${plural(names.length, { one: 'leads', other: 'lead' })} this week, and would lose that lead. Only points won from now on will count for the week’s podium and any champion role.`,
  /** For more leaders than can be named. */
  wipesWeekOfMany: ({ count }: Count) =>
    `${players(count)} lead this week, and would lose that lead. Only points won from now on will count for the week’s podium and any champion role.`,
  namesChampion: 'I will announce who won the season on points, for everyone to see.',
  noChampion: 'I will announce it for everyone to see. Nobody has any points, so there is no champion.',
  keeps: 'You can still look up the old leaderboards. Games, stats, streaks and daily standings are kept.',
  canUndo: UNDO,
  start: 'Start a new season',
  began: ({ season, when }: Season & When) => `Season ${season} began on ${when}. ${UNDO}`,

  over: ({ season }: Season) => `🏆 Season ${season} is over.`,
  champions: ({ season, names }: Season & { names: readonly string[] }) =>
    `🏆 Season ${season} is over, and ${list(names)} ${plural(names.length, { one: 'is its champion', other: 'are its champions' })}!`,
  manyChampions: ({ season, count }: Season & Count) =>
    `🏆 Season ${season} is over, and ${players(count)} are its champions!`,
  /** In place of that announcement, once the new season is undone. */
  takenBack: 'An admin ended the season here, and then undid that.',
  startsNow: ({ season }: Season) => `Season ${season} starts now.`,

  askToUndo: ({ season, when }: Season & When) =>
    `**Undo season ${season}, which began on ${when}?** Season ${season - 1} will carry on, with the wins from both.`,
  undo: 'Undo the season',
  undone: 'That season is undone. The one before carries on, with the wins from both.',
};
