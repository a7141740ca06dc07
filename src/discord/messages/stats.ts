import type { APIEmbedField } from 'discord.js';
import { type Form, type Forms, LEVELS, type Level, type Stats } from '../../play/stats.ts';
import { safeName } from '../transport/names.ts';
import { ACCENT, buttonRows, type Post } from '../transport/post.ts';
import { startButton } from './refusals.ts';
import { capitalised, dotted, duration, lines, plural, progressBar } from './words.ts';

const BADGES: Record<Level, string> = { easy: '🌱', medium: '🌵', hard: '🌋', daily: '☀️' };

const winRate = ({ wins, played }: Form): string => `${Math.round((100 * wins) / played)}%`;

const streakOf = ({ streak, bestStreak }: Form): string => `🔥 Streak **${streak}** (best ${bestStreak})`;

function levelLines(level: Level, form: Form): string | false {
  return (
    form.played > 0 &&
    lines(
      `\n${BADGES[level]} **${capitalised(level)}** won ${form.wins} of ${form.played} (${winRate(form)})`,
      form.bestMs !== undefined && dotted(streakOf(form), `⏱️ **${duration(form.bestMs)}**`),
    )
  );
}

function section(name: string, forms: Forms): APIEmbedField {
  const { total } = forms;
  if (total.played === 0) return { name, value: 'No finished games yet.' };
  const value = lines(
    `${progressBar(total.wins, total.played)} **${winRate(total)}** won`,
    dotted(
      `${plural(total.played, 'game')} played`,
      `**${plural(total.wins, 'win')}**`,
      `${total.rankedWins} ranked`,
    ),
    streakOf(total),
    ...LEVELS.map((level) => levelLines(level, forms[level])),
  );
  return { name, value };
}

export function statsCard(name: string, { here, overall, dailyStreak }: Stats): Post {
  const isSame = here && here.total.played === overall?.total.played;
  const fields = [
    here && section(isSame ? 'This server, and overall' : 'This server', here),
    overall && !isSame && section('Overall', overall),
  ].filter((field) => !!field);
  return {
    embed: {
      description: lines(
        `## 🦂 ${safeName(name)}`,
        !!dailyStreak && `☀️ Daily streak: **${plural(dailyStreak, 'day')}**`,
      ),
      fields,
      footer: { text: 'Streaks and best times ⏱️ come from ranked games.' },
      color: ACCENT,
    },
    rows: buttonRows(overall?.total.played === 0 && startButton()),
  };
}
