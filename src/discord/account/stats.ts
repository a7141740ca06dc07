import type { Person } from '../../play/index.ts';
import { LEVELS, type Level, type PlayerRecord, type Stats, type Totals } from '../../play/index.ts';
import type { Theme } from '../../render/scene.ts';
import type { StatsCard } from '../../render/stats-card.ts';
import { drawStatsCard } from '../../render/stats-card.ts';
import type { Fact } from '../../render/win.ts';
import type { Words } from '../../words/index.ts';
import { startButton } from '../message/buttons.ts';
import { safeName } from '../message/names.ts';
import { portraitOf } from '../message/portrait.ts';
import { buttonRows, type Post } from '../message/post.ts';
import { dotted, duration, lines, smallPrint } from '../message/text.ts';

const BADGES: Record<Level, string> = { easy: '🌱', medium: '🌵', hard: '🌋', daily: '☀️' };

const levelLine = ({ stats }: Words, level: Level, { played, wins, bestMs }: Totals): string | false =>
  played > 0 &&
  dotted(
    `${BADGES[level]} ${stats.level({ level: stats.levels[level], wins, played })}`,
    bestMs !== undefined && `⏱️ ${duration(bestMs)}`,
  );

function section(words: Words, name: string, record: PlayerRecord): string {
  const { played, wins } = record;
  if (played === 0) return lines(`**${name}**`, words.common.noGames);
  return lines(
    `**${name}**`,
    dotted(
      words.stats.share({ share: wins / played }),
      words.stats.totals({ played, wins, ranked: record.rankedWins }),
    ),
    words.stats.winStreak({ count: record.winStreak, best: record.bestWinStreak }),
    ...LEVELS.map((level) => levelLine(words, level, record.levels[level])),
  );
}

function statsText(
  words: Words,
  { here, overall, dailyStreak, traps, puzzles, trophies, month }: Stats,
): string {
  const said = words.stats;
  const isSame = here && here.played === overall?.played;
  const won = month.days.flatMap((mark, index) => (mark === 'won' ? String(index + 1) : []));
  return lines(
    dailyStreak && said.dailyStreak({ count: dailyStreak }),
    won.length > 0 && said.daysWon({ days: won }),
    trophies.duels + trophies.tournaments > 0 && said.trophies(trophies),
    traps?.met && said.traps({ share: traps.avoided / traps.met, count: traps.games }),
    puzzles && said.puzzles(puzzles),
    here && section(words, isSame ? said.hereAndOverall : said.here, here),
    overall && !isSame && section(words, said.overall, overall),
  );
}

/** The card has room for one record, and a player's own is the overall one. */
function cardOf(words: Words, stats: Stats, record: PlayerRecord): Omit<StatsCard, 'owner'> {
  const { dailyStreak, traps, puzzles, trophies, month } = stats;
  const { card, levels } = words.stats;
  const { number, percent } = words.format;
  const fact = (label: string, value?: number, write = number): Fact[] =>
    value === undefined ? [] : [{ label, value: write(value) }];
  return {
    caption: stats.overall ? words.stats.overall : words.stats.here,
    headline: [
      ...fact(card.wins, record.wins),
      ...fact(card.share, record.wins / (record.played || 1), percent),
      ...fact(card.winStreak, record.winStreak),
      ...fact(card.bestStreak, record.bestWinStreak),
    ],
    side: [
      ...fact(words.leaderboard.tallies.streak, dailyStreak),
      ...fact(card.duels, trophies.duels),
      ...fact(card.tournaments, trophies.tournaments),
      ...fact(card.traps, traps?.met ? traps.avoided / traps.met : undefined, percent),
      ...fact(card.puzzles, puzzles?.rating),
    ],
    month: { ...month, title: card.month({ day: month.firstDay }) },
    levels: LEVELS.map((level) => {
      const { wins, played, bestMs } = record.levels[level];
      return {
        label: levels[level],
        value: `${number(wins)}/${number(played)}`,
        best: bestMs === undefined ? undefined : duration(bestMs),
      };
    }),
  };
}

export function statsPost(words: Words, owner: Person, stats: Stats, theme: Theme): Post {
  const said = words.stats;
  const { here, overall } = stats;
  const record = overall ?? here;
  const heading = `🦂 **${safeName(words, owner.name)}**`;
  const text = statsText(words, stats);
  const rows = buttonRows(overall?.played === 0 && startButton(words));
  if (
    !record ||
    (record.played === 0 && !stats.puzzles && stats.month.days.every((mark) => mark !== 'played'))
  )
    return { content: lines(heading, text), rows };
  const { played, wins, rankedWins: ranked } = here ?? record;
  return {
    content: lines(
      heading,
      smallPrint(dotted(here ? said.here : said.overall, said.totals({ played, wins, ranked }))),
    ),
    picture: {
      file: async (avatars) => ({
        name: 'stats.png',
        data: await drawStatsCard(
          { ...cardOf(words, stats, record), owner: await portraitOf(words, owner, avatars) },
          theme,
        ),
      }),
      altText: () => text.replaceAll('**', ''),
      standIn: () => lines(text, smallPrint(said.footer)),
      yieldsToText: true,
    },
    rows,
  };
}
