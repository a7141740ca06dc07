import type { APIEmbedField } from 'discord.js';
import { LEVELS, type Level, type PlayerRecord, type Stats, type Totals } from '../../play/index.ts';
import { startButton } from '../buttons.ts';
import { safeName } from '../transport/names.ts';
import { ACCENT, buttonRows, type Post } from '../transport/post.ts';
import { capitalised, dotted, duration, lines, percent, plural } from '../words.ts';

const BADGES: Record<Level, string> = { easy: '🌱', medium: '🌵', hard: '🌋', daily: '☀️' };
const BARS = '▁▂▃▄▅▆▇█';

function levelLine(level: Level, { played, wins, bestMs }: Totals): string | false {
  return (
    played > 0 &&
    dotted(
      `${BADGES[level]} **${capitalised(level)}** won ${wins} of ${played}`,
      bestMs !== undefined && `⏱️ ${duration(bestMs)}`,
    )
  );
}

function section(name: string, record: PlayerRecord): APIEmbedField {
  const { played, wins } = record;
  if (played === 0) return { name, value: 'No finished games yet.' };
  const filled = Math.floor((10 * wins) / played);
  const value = lines(
    `${'🟩'.repeat(filled)}${'⬛'.repeat(10 - filled)} **${percent(wins / played)}** won`,
    dotted(`${plural(played, 'game')} played`, `**${plural(wins, 'win')}**`, `${record.rankedWins} ranked`),
    `🔥 Win streak **${record.winStreak}** (best ${record.bestWinStreak})`,
    ...LEVELS.map((level) => levelLine(level, record.levels[level])),
  );
  return { name, value };
}

/** The later half of the games, against the earlier. */
function skillSection(skills: readonly number[]): APIEmbedField | false {
  const mean = (some: readonly number[]): number =>
    Math.round(some.reduce((sum, each) => sum + each, 0) / some.length);
  const half = Math.floor(skills.length / 2);
  const [earlier, later] = [skills.slice(0, half), skills.slice(half)];
  const change = mean(later) - mean(earlier);
  const moved = change === 0 ? 'level with' : `${change > 0 ? 'up' : 'down'} ${Math.abs(change)} on`;
  const value = lines(
    `**${mean(later)}** over your last ${later.length === 1 ? 'game' : `${later.length} games`}${half > 0 ? `, ${moved} the ${half === 1 ? 'one' : half} before` : ''}`,
    half > 0 && skills.map((skill) => BARS[Math.round(((BARS.length - 1) * skill) / 100)]).join(''),
  );
  return skills.length > 0 && { name: 'Skill', value };
}

export function statsPost(name: string, { here, overall, dailyStreak, skills = [] }: Stats): Post {
  const isSame = here && here.played === overall?.played;
  const fields = [
    here && section(isSame ? 'This server, and overall' : 'This server', here),
    overall && !isSame && section('Overall', overall),
    skillSection(skills),
  ].filter((field) => !!field);
  return {
    embed: {
      description: lines(
        `## 🦂 ${safeName(name)}`,
        dailyStreak && `☀️ Daily streak: **${plural(dailyStreak, 'day')}**`,
      ),
      fields,
      footer: { text: 'Win streaks and best times ⏱️ come from ranked games.' },
      color: ACCENT,
    },
    rows: buttonRows(overall?.played === 0 && startButton()),
  };
}
