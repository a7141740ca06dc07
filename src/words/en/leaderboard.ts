import type { POINTS_A_STAR } from '../../play/index.ts';
import type { Count, Day, Name, When } from '../values.ts';
import { date, days, placeOf, points, winCount } from './format.ts';

/** `score` is one of `scores`. */
type Standing = Name & { readonly rank: number; readonly of: number; readonly score: string };

export const leaderboard = {
  tallies: { ranked: 'Ranked wins', points: 'Points', wins: 'All wins', streak: 'Daily streak' },
  periods: {
    week: 'This week',
    month: 'This month',
    all: 'All time',
    'last-week': 'Last week',
    'last-month': 'Last month',
    'last-season': 'Last season',
  },
  thisSeason: 'This season',
  season: ({ season }: { season: number }) => `Season ${season}`,
  scores: {
    ranked: ({ count }: Count) => winCount(count),
    points: ({ count }: Count) => points(count),
    wins: ({ count }: Count) => winCount(count),
    streak: ({ count }: Count) => days(count),
  },
  methods: {
    ranked: 'Counts wins with no hint on deals that I picked, but not challenges.',
    wins: 'Each deal counts once for each player, with hints or without.',
    streak: 'Counts the dailies won in a row without a hint.',
  },
  pointsMethod: ({ easy, medium, daily, hard }: typeof POINTS_A_STAR) =>
    `Points per star: easy ${easy}, medium ${medium}, hard ${hard}, daily ${daily}. Only your first of each per day counts.`,

  removedHere: 'An admin has taken you off this server’s leaderboards and standings.',
  removedElsewhere: 'An admin of another server has taken you off its leaderboards and standings.',
  running: {
    empty: 'Nobody is on this leaderboard yet. One win takes first place!',
    absent: ({ name }: Name) => `**${name}**, you are not on the list yet.`,
    rank: ({ name, rank, of, score }: Standing) =>
      `**${name}**, you are ${placeOf(rank, of)}, with ${score}.`,
  },
  over: {
    empty: 'Nobody was on this leaderboard.',
    absent: ({ name }: Name) => `**${name}**, you were not on the list.`,
    rank: ({ name, rank, of, score }: Standing) =>
      `**${name}**, you came ${placeOf(rank, of)}, with ${score}.`,
  },
  between: ({ first, last }: { first: number; last: number }) => `${date(first)} to ${date(last)}`,
  until: ({ day }: Day) => `Until ${date(day)}`,
  seasonBegan: ({ when }: When) => `The season began on ${when}.`,
  rankBy: 'Rank by',
  period: 'Period',
  dailyStandings: 'Daily standings',
};
