import type { Words } from '../index.ts';
import { month } from './format.ts';

export const stats: Words['stats'] = {
  scopes: { server: 'Este servidor', everywhere: 'Em todo lugar' },
  card: {
    stars: 'Estrelas',
    wins: 'Vitórias',
    week: 'Esta semana',
    share: 'Aproveitamento',
    weeksWon: 'Semanas vencidas',
    winStreak: 'Vitórias seguidas',
    bestStreak: 'Melhor sequência',
    bestDailyStreak: 'Recorde de diários',
    duels: 'Duelos vencidos',
    tournaments: 'Torneios vencidos',
    traps: 'Armadilhas evitadas',
    puzzles: 'Quebra-cabeças: rating',
    bestRun: 'Quebra-cabeças seguidos',
  },
  rank: ({ rank }) => `${rank}º`,
  best: ({ time }) => `recorde ${time}`,
  month: ({ day }) => `Diários de ${month(day)}`,
  legend: { played: 'sem vitória', late: 'atrasado' },
};
