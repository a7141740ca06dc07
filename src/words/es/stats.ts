import type { Words } from '../index.ts';
import { counted, days, games, month, number, percent, winCount } from './format.ts';

export const stats: Words['stats'] = {
  here: 'Este servidor',
  hereAndOverall: 'En este servidor y en total',
  overall: 'En total',
  dailyStreak: ({ count }) => `☀️ Racha diaria: **${days(count)}**`,
  traps: ({ share, count }) => `🪤 **${percent(share)}** de trampas evitadas, en ${games(count)}`,
  puzzles: ({ rating, bestRun }) =>
    `🧩 Puzles: Elo **${number(rating)}**, mejor racha **${number(bestRun)}**`,
  share: ({ share }) => `**${percent(share)}** ganadas`,
  totals: ({ played, wins, ranked }) =>
    `${games(played)} · **${winCount(wins)}** · ${counted(ranked, { one: 'puntuable', other: 'puntuables' })}`,
  winStreak: ({ count, best }) => `🔥 Racha de victorias: **${count}** (récord: ${best})`,
  daysWon: ({ days }) => `📅 Diarios ganados este mes: ${days.join(', ')}`,
  trophies: ({ duels, tournaments }) =>
    `⚔️ Duelos ganados: **${number(duels)}** · Torneos ganados: **${number(tournaments)}**`,
  card: {
    wins: 'Victorias',
    share: 'Ganadas',
    winStreak: 'Racha',
    bestStreak: 'Mejor racha',
    duels: 'Duelos ganados',
    tournaments: 'Torneos ganados',
    traps: 'Trampas evitadas',
    puzzles: 'Elo de puzles',
    month: ({ day }) => `Diarios de ${month(day)}`,
  },
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', daily: 'Diario' },
  level: ({ level, wins, played }) =>
    `**${level}** ${counted(wins, { one: 'ganada', other: 'ganadas' })} de ${number(played)}`,
  footer: 'Las rachas de victorias y los mejores tiempos ⏱️ son de partidas puntuables.',
};
