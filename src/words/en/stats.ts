import type { Count } from '../values.ts';
import { days, games, number, percent, plural, winCount } from './format.ts';

type Skill = Count & { readonly skill: number };

const lastGames = ({ skill, count }: Skill): string =>
  `**${skill}** over your last ${plural(count, { one: 'game', other: `${count} games` })}`;

export const stats = {
  here: 'This server',
  hereAndOverall: 'This server, and overall',
  overall: 'Overall',
  dailyStreak: ({ count }: Count) => `☀️ Daily streak: **${days(count)}**`,
  puzzles: ({ level, bestRun }: { level: number; bestRun: number }) =>
    `🧩 Puzzles: level **${level}**, best run **${number(bestRun)}**`,
  share: ({ share }: { share: number }) => `**${percent(share)}** won`,
  totals: ({ played, wins, ranked }: { played: number; wins: number; ranked: number }) =>
    `${games(played)} played · **${winCount(wins)}** · ${number(ranked)} ranked`,
  winStreak: ({ count, best }: Count & { best: number }) => `🔥 Win streak **${count}** (best ${best})`,
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', daily: 'Daily' },
  level: ({ level, wins, played }: { level: string; wins: number; played: number }) =>
    `**${level}** won ${number(wins)} of ${number(played)}`,
  footer: 'Win streaks and best times ⏱️ come from ranked games.',

  skill: 'Skill',
  firstSkill: (skill: Skill) => lastGames(skill),
  /** `change` is against the `earlier` games before those. */
  skillTrend: ({ change, earlier, ...skill }: Skill & { change: number; earlier: number }) => {
    const moved = change === 0 ? 'level with' : `${change > 0 ? 'up' : 'down'} ${Math.abs(change)} on`;
    return `${lastGames(skill)}, ${moved} the ${plural(earlier, { one: 'one', other: `${earlier}` })} before`;
  },
};
