import type { APIEmbedField } from 'discord.js';
import { LEVELS, type Level, type PlayerRecord, type Stats, type Totals } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { startButton } from '../message/buttons.ts';
import { safeName } from '../message/names.ts';
import { ACCENT, buttonRows, type Post } from '../message/post.ts';
import { dotted, duration, lines } from '../message/text.ts';

const BADGES: Record<Level, string> = { easy: '🌱', medium: '🌵', hard: '🌋', daily: '☀️' };

const levelLine = ({ stats }: Words, level: Level, { played, wins, bestMs }: Totals): string | false =>
  played > 0 &&
  dotted(
    `${BADGES[level]} ${stats.level({ level: stats.levels[level], wins, played })}`,
    bestMs !== undefined && `⏱️ ${duration(bestMs)}`,
  );

function section(words: Words, name: string, record: PlayerRecord): APIEmbedField {
  const { played, wins } = record;
  if (played === 0) return { name, value: words.common.noGames };
  const filled = Math.floor((10 * wins) / played);
  const value = lines(
    `${'🟩'.repeat(filled)}${'⬛'.repeat(10 - filled)} ${words.stats.share({ share: wins / played })}`,
    words.stats.totals({ played, wins, ranked: record.rankedWins }),
    words.stats.winStreak({ count: record.winStreak, best: record.bestWinStreak }),
    ...LEVELS.map((level) => levelLine(words, level, record.levels[level])),
  );
  return { name, value };
}

export function statsPost(
  words: Words,
  name: string,
  { here, overall, dailyStreak, traps, puzzles }: Stats,
): Post {
  const said = words.stats;
  const isSame = here && here.played === overall?.played;
  const fields = [
    here && section(words, isSame ? said.hereAndOverall : said.here, here),
    overall && !isSame && section(words, said.overall, overall),
  ].filter((field) => !!field);
  return {
    embed: {
      description: lines(
        `## 🦂 ${safeName(words, name)}`,
        dailyStreak && said.dailyStreak({ count: dailyStreak }),
        traps?.met && said.traps({ share: traps.avoided / traps.met, count: traps.games }),
        puzzles && said.puzzles({ level: puzzles.level, bestRun: puzzles.bestRun }),
      ),
      fields,
      footer: { text: said.footer },
      color: ACCENT,
    },
    rows: buttonRows(overall?.played === 0 && startButton(words)),
  };
}
