import type { Words } from '../index.ts';
import { counted, days, games, number, percent, winCount } from './format.ts';

export const stats: Words['stats'] = {
  here: 'Este servidor',
  hereAndOverall: 'En este servidor y en total',
  overall: 'En total',
  dailyStreak: ({ count }) => `☀️ Racha diaria: **${days(count)}**`,
  traps: ({ share, count }) => `🪤 **${percent(share)}** de trampas evitadas, en ${games(count)}`,
  puzzles: ({ level, bestRun }) => `🧩 Puzles: nivel **${level}**, mejor racha **${number(bestRun)}**`,
  share: ({ share }) => `**${percent(share)}** ganadas`,
  totals: ({ played, wins, ranked }) =>
    `${games(played)} · **${winCount(wins)}** · ${counted(ranked, { one: 'puntuable', other: 'puntuables' })}`,
  winStreak: ({ count, best }) => `🔥 Racha de victorias: **${count}** (récord: ${best})`,
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', daily: 'Diario' },
  level: ({ level, wins, played }) =>
    `**${level}** ${counted(wins, { one: 'ganada', other: 'ganadas' })} de ${number(played)}`,
  footer: 'Las rachas de victorias y los mejores tiempos ⏱️ son de partidas puntuables.',
};
