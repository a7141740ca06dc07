import type { Words } from '../index.ts';
import { month } from './format.ts';

export const stats: Words['stats'] = {
  scopes: { server: 'Ce serveur', everywhere: 'Partout' },
  card: {
    stars: 'Étoiles',
    wins: 'Victoires',
    week: 'Cette semaine',
    share: 'Réussite',
    weeksWon: 'Semaines gagnées',
    winStreak: 'Série de victoires',
    bestStreak: 'Meilleure série',
    bestDailyStreak: 'Record de jours de suite',
    duels: 'Duels gagnés',
    tournaments: 'Tournois gagnés',
    traps: 'Pièges évités',
    puzzles: 'Cote casse-tête',
    bestRun: 'Record de casse-têtes',
  },
  rank: ({ rank }) => `N° ${rank}`,
  best: ({ time }) => `record ${time}`,
  month: ({ day }) => `Donnes du jour · ${month(day)}`,
  legend: { played: 'pas gagnée', late: 'en retard' },
};
