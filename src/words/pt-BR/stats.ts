import type { Words } from '../index.ts';
import { counted, days, games, number, percent, plural, winCount } from './format.ts';

const lastGames = ({ skill, count }: { skill: number; count: number }): string =>
  `**${skill}** ${plural(count, { one: 'na última partida', other: `nas últimas ${count} partidas` })}`;

export const stats: Words['stats'] = {
  here: 'Neste servidor',
  hereAndOverall: 'Neste servidor e no geral',
  overall: 'No geral',
  dailyStreak: ({ count }) => `☀️ Sequência diária: **${days(count)}**`,
  puzzles: ({ level, bestRun }) =>
    `🧩 Quebra-cabeças: nível **${level}**, melhor sequência **${number(bestRun)}**`,
  share: ({ share }) => `**${percent(share)}** de vitórias`,
  totals: ({ played, wins, ranked }) =>
    `${games(played)} · **${winCount(wins)}** · ${counted(ranked, { one: 'ranqueada', other: 'ranqueadas' })}`,
  winStreak: ({ count, best }) => `🔥 Sequência de vitórias: **${count}** (recorde ${best})`,
  levels: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', daily: 'Diário' },
  level: ({ level, wins, played }) => `**${level}:** ${winCount(wins)} em ${number(played)}`,
  footer: 'Sequências de vitórias e melhores tempos ⏱️ vêm das partidas ranqueadas.',

  skill: 'Habilidade',
  firstSkill: (skill) => lastGames(skill),
  skillTrend: ({ change, earlier, ...skill }) => {
    const moved = change === 0 ? 'o mesmo' : `${Math.abs(change)} a ${change > 0 ? 'mais' : 'menos'}`;
    return `${lastGames(skill)}, ${moved} que ${plural(earlier, { one: 'na anterior', other: `nas ${earlier} anteriores` })}`;
  },
};
