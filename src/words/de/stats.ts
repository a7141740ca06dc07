import type { Words } from '../index.ts';
import { month } from './format.ts';

export const stats: Words['stats'] = {
  scopes: { server: 'Dieser Server', everywhere: 'Überall' },
  card: {
    stars: 'Sterne',
    wins: 'Siege',
    week: 'Diese Woche',
    share: 'Siegquote',
    weeksWon: 'Wochensiege',
    winStreak: 'Siegesserie',
    bestStreak: 'Beste Siegesserie',
    bestDailyStreak: 'Beste Tagesserie',
    duels: 'Duellsiege',
    tournaments: 'Turniersiege',
    traps: 'Fallen umgangen',
    puzzles: 'Rätselwertung',
    bestRun: 'Beste Rätselserie',
  },
  rank: ({ rank }) => `Platz ${rank}`,
  best: ({ time }) => `Rekord ${time}`,
  month: ({ day }) => `Tagesspiele im ${month(day)}`,
  legend: { played: 'kein Sieg', late: 'zu spät' },
};
