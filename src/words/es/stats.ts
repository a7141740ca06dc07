import type { Words } from '../index.ts';
import { month } from './format.ts';

export const stats: Words['stats'] = {
  scopes: { server: 'Este servidor', everywhere: 'En todas partes' },
  card: {
    stars: 'Estrellas',
    wins: 'Victorias',
    week: 'Esta semana',
    share: 'Ganadas',
    weeksWon: 'Semanas ganadas',
    winStreak: 'Racha de victorias',
    bestStreak: 'Mejor racha',
    bestDailyStreak: 'Mejor racha diaria',
    duels: 'Duelos ganados',
    tournaments: 'Torneos ganados',
    traps: 'Trampas evitadas',
    puzzles: 'Elo de puzles',
    bestRun: 'Mejor racha de puzles',
  },
  rank: ({ rank }) => `${rank}.º`,
  best: ({ time }) => `récord ${time}`,
  month: ({ day }) => `Diarios de ${month(day)}`,
  legend: { played: 'sin ganar', late: 'tarde' },
};
