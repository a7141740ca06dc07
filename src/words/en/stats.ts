import type { Count, Day } from '../values.ts';
import { days, games, month, number, percent, winCount } from './format.ts';

export const stats = {
  here: 'This server',
  hereAndOverall: 'This server, and overall',
  overall: 'Overall',
  dailyStreak: ({ count }: Count) => `☀️ Daily streak: **${days(count)}**`,
  traps: ({ share, count }: Count & { share: number }) =>
    `🪤 **${percent(share)}** of traps avoided, over ${games(count)}`,
  puzzles: ({ rating, bestRun }: { rating: number; bestRun: number }) =>
    `🧩 Puzzles: rating **${number(rating)}**, best run **${number(bestRun)}**`,
  share: ({ share }: { share: number }) => `**${percent(share)}** won`,
  totals: ({ played, wins, ranked }: { played: number; wins: number; ranked: number }) =>
    `${games(played)} played · **${winCount(wins)}** · ${number(ranked)} ranked`,
  winStreak: ({ count, best }: Count & { best: number }) => `🔥 Win streak **${count}** (best ${best})`,
  daysWon: ({ days }: { days: readonly string[] }) => `📅 Dailies won this month: ${days.join(', ')}`,
  trophies: ({ duels, tournaments }: { duels: number; tournaments: number }) =>
    `⚔️ Duels won: **${number(duels)}** · Tournaments won: **${number(tournaments)}**`,
  card: {
    wins: 'Wins',
    share: 'Win rate',
    winStreak: 'Win streak',
    bestStreak: 'Best streak',
    duels: 'Duels won',
    tournaments: 'Tournaments won',
    traps: 'Traps avoided',
    puzzles: 'Puzzle rating',
    month: ({ day }: Day) => `${month(day)}’s dailies`,
  },
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', daily: 'Daily' },
  level: ({ level, wins, played }: { level: string; wins: number; played: number }) =>
    `**${level}** won ${number(wins)} of ${number(played)}`,
  footer: 'Win streaks and best times ⏱️ come from ranked games.',
};
