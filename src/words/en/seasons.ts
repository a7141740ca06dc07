import type { Count, When } from '../values.ts';
import { list, players, plural } from './format.ts';

type Season = { readonly season: number };

const UNDO = '`/scorpion-admin season undo:True` takes it back at any time.';

export const seasons = {
  askToStart: ({ season }: Season) => `**End season ${season} and start a new one?**`,
  resets: 'Every leaderboard here starts again from nothing, this week’s and this month’s too.',
  wipesWeek: ({ names }: { names: readonly string[] }) =>
    `${list(names)} ${plural(names.length, { one: 'leads', other: 'lead' })} this week, and would lose that lead. The week’s podium, and any champion role, go by the points won from now on.`,
  /** For more leaders than can be named. */
  wipesWeekOfMany: ({ count }: Count) =>
    `${players(count)} lead this week, and would lose that lead. The week’s podium, and any champion role, go by the points won from now on.`,
  namesChampion: 'I name its champion, by points, for everyone to see.',
  noChampion: 'I announce it for everyone to see. Nobody has points, so it has no champion.',
  keeps: 'Its leaderboards stay readable. Games, stats, streaks and each day’s standings are kept.',
  canUndo: UNDO,
  start: 'Start a new season',
  began: ({ season, when }: Season & When) => `Season ${season} began ${when}. ${UNDO}`,

  over: ({ season }: Season) => `🏆 Season ${season} is over.`,
  champions: ({ season, names }: Season & { names: readonly string[] }) =>
    `🏆 Season ${season} is over, and ${list(names)} ${plural(names.length, { one: 'is its champion', other: 'are its champions' })}!`,
  manyChampions: ({ season, count }: Season & Count) =>
    `🏆 Season ${season} is over, and ${players(count)} are its champions!`,
  /** In place of that announcement, once the new season is undone. */
  takenBack: 'A season was ended here, and that has been taken back.',
  startsNow: ({ season }: Season) => `Season ${season} starts now.`,

  askToUndo: ({ season, when }: Season & When) =>
    `**Undo season ${season}, which began ${when}?** Season ${season - 1} goes on, with the wins of both.`,
  undo: 'Undo the season',
  undone: 'That season is undone. The one before goes on, with the wins of both.',
};
