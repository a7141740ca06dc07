import type { Words } from '../index.ts';
import { counted, days, games, number, percent, plural, winCount } from './format.ts';

const lastGames = ({ skill, count }: { skill: number; count: number }): string =>
  `**${skill}** en ${plural(count, { one: 'tu última partida', other: `tus últimas ${count} partidas` })}`;

export const stats: Words['stats'] = {
  here: 'Este servidor',
  hereAndOverall: 'En este servidor y en total',
  overall: 'En total',
  dailyStreak: ({ count }) => `☀️ Racha diaria: **${days(count)}**`,
  puzzles: ({ level, bestRun }) => `🧩 Puzles: nivel **${level}**, mejor racha **${number(bestRun)}**`,
  share: ({ share }) => `**${percent(share)}** ganadas`,
  totals: ({ played, wins, ranked }) =>
    `${games(played)} · **${winCount(wins)}** · ${counted(ranked, { one: 'puntuable', other: 'puntuables' })}`,
  winStreak: ({ count, best }) => `🔥 Racha de victorias: **${count}** (récord: ${best})`,
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', daily: 'Diario' },
  level: ({ level, wins, played }) =>
    `**${level}** ${counted(wins, { one: 'ganada', other: 'ganadas' })} de ${number(played)}`,
  footer: 'Las rachas de victorias y los mejores tiempos ⏱️ son de partidas puntuables.',

  skill: 'Habilidad',
  firstSkill: (skill) => lastGames(skill),
  skillTrend: ({ change, earlier, ...skill }) => {
    const moved = change === 0 ? 'igual' : `${Math.abs(change)} ${change > 0 ? 'más' : 'menos'}`;
    return `${lastGames(skill)}, ${moved} que en ${plural(earlier, { one: 'la anterior', other: `las ${earlier} anteriores` })}`;
  },
};
