import type { Words } from '../index.ts';
import { days, games, number, percent, plural, winCount } from './format.ts';

const lastGames = (skill: number, count: number): string =>
  `**${skill}** in ${plural(count, { one: 'deiner letzten Partie', other: `deinen letzten ${count} Partien` })}`;

export const stats: Words['stats'] = {
  here: 'Dieser Server',
  hereAndOverall: 'Dieser Server und insgesamt',
  overall: 'Insgesamt',
  dailyStreak: ({ count }) => `☀️ Tagesserie: **${days(count)}**`,
  puzzles: ({ level, bestRun }) => `🧩 Rätsel: Stufe **${level}**, Rekord **${number(bestRun)}** in Folge`,
  share: ({ share }) => `**${percent(share)}** gewonnen`,
  totals: ({ played, wins, ranked }) =>
    `${games(played)} · **${winCount(wins)}** · ${number(ranked)} gewertet`,
  winStreak: ({ count, best }) => `🔥 Siegesserie **${count}** (Rekord ${best})`,
  levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer', daily: 'Tagesspiel' },
  level: ({ level, wins, played }) => `**${level}** ${number(wins)} von ${number(played)} gewonnen`,
  footer: 'Siegesserien und Bestzeiten ⏱️ stammen aus gewerteten Partien.',

  skill: 'Spielstärke',
  firstSkill: ({ skill, count }) => lastGames(skill, count),
  skillTrend: ({ change, earlier, skill, count }) => {
    const moved = change === 0 ? 'genau wie' : `${Math.abs(change)} ${change > 0 ? 'mehr' : 'weniger'} als`;
    return `${lastGames(skill, count)}, ${moved} in ${plural(earlier, { one: 'der', other: `den ${earlier}` })} davor`;
  },
};
