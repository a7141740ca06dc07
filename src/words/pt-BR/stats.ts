import type { Words } from '../index.ts';
import { counted, days, games, month, number, percent, winCount } from './format.ts';

export const stats: Words['stats'] = {
  here: 'Neste servidor',
  hereAndOverall: 'Neste servidor e no geral',
  overall: 'No geral',
  dailyStreak: ({ count }) => `☀️ Sequência diária: **${days(count)}**`,
  traps: ({ share, count }) => `🪤 **${percent(share)}** das armadilhas evitadas, em ${games(count)}`,
  puzzles: ({ rating, bestRun }) =>
    `🧩 Quebra-cabeças: rating **${number(rating)}**, melhor sequência **${number(bestRun)}**`,
  share: ({ share }) => `**${percent(share)}** de vitórias`,
  totals: ({ played, wins, ranked }) =>
    `${games(played)} · **${winCount(wins)}** · ${counted(ranked, { one: 'ranqueada', other: 'ranqueadas' })}`,
  winStreak: ({ count, best }) => `🔥 Sequência de vitórias: **${count}** (recorde ${best})`,
  daysWon: ({ days }) => `📅 Diários vencidos neste mês: ${days.join(', ')}`,
  trophies: ({ duels, tournaments }) =>
    `⚔️ Duelos vencidos: **${number(duels)}** · Torneios vencidos: **${number(tournaments)}**`,
  card: {
    wins: 'Vitórias',
    share: 'Taxa',
    winStreak: 'Sequência',
    bestStreak: 'Recorde',
    duels: 'Duelos vencidos',
    tournaments: 'Torneios vencidos',
    traps: 'Armadilhas evitadas',
    puzzles: 'Quebra-cabeças',
    month: ({ day }) => `Diários de ${month(day)}`,
  },
  levels: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', daily: 'Diário' },
  level: ({ level, wins, played }) => `**${level}:** ${winCount(wins)} em ${number(played)}`,
  footer: 'Sequências de vitórias e melhores tempos ⏱️ vêm das partidas ranqueadas.',
};
