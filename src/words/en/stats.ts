// The labels of the stats card, which its text uses too.
import type { Day } from '../values.ts';
import { month } from './format.ts';

export const stats = {
  scopes: { server: 'This server', everywhere: 'Everywhere' },
  card: {
    stars: 'Stars',
    wins: 'Wins',
    week: 'This week',
    share: 'Win rate',
    weeksWon: 'Weeks won',
    winStreak: 'Win streak',
    bestStreak: 'Best win streak',
    bestDailyStreak: 'Best daily streak',
    duels: 'Duels won',
    tournaments: 'Tournaments won',
    traps: 'Traps avoided',
    puzzles: 'Puzzle rating',
    bestRun: 'Best puzzle run',
  },
  rank: ({ rank }: { rank: number }) => `#${rank}`,
  best: ({ time }: { time: string }) => `best ${time}`,
  month: ({ day }: Day) => `${month(day)}’s dailies`,
  /** These name the marks in the calendar that are not plain stars. */
  legend: { played: 'no win', late: 'late' },
};
