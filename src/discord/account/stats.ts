// A player's stats card and its text are made from the same figures, so they cannot disagree.
import { type DayMark, LEVELS, type Person, type Stats } from '../../play/index.ts';
import type { Theme } from '../../render/scene.ts';
import { starsText } from '../../render/star-text.ts';
import { drawStatsCard, type StatsCard } from '../../render/stats-card.ts';
import type { Fact } from '../../render/win.ts';
import type { Words } from '../../words/index.ts';
import { todayButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { portraitOf } from '../message/portrait.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import { dotted, duration, lines, sentences } from '../message/text.ts';

type Figures = Omit<StatsCard, 'owner'>;

const NONE = '–';

function headlineOf({ stats: said, format }: Words, stats: Stats): Fact[] {
  const { stars, wins, played, week, weeksWon } = stats;
  return [
    { label: said.card.stars, value: format.number(stars) },
    { label: said.card.wins, value: `${format.number(wins)}/${format.number(played)}` },
    week
      ? { label: said.card.week, value: week.rank ? said.rank({ rank: week.rank }) : NONE }
      : { label: said.card.share, value: format.percent(wins / (played || 1)) },
    { label: said.card.weeksWon, value: format.number(weeksWon) },
  ];
}

function othersOf({ stats: { card }, format }: Words, stats: Stats): Fact[] {
  const { trophies, own } = stats;
  const fact = (label: string, value?: number, write = format.number): Fact => ({
    label,
    value: value === undefined ? NONE : write(value),
  });
  const open = [
    fact(card.winStreak, stats.winStreak),
    fact(card.bestStreak, stats.bestWinStreak),
    fact(card.duels, trophies.duels),
    fact(card.tournaments, trophies.tournaments),
    fact(card.bestDailyStreak, stats.bestDailyStreak),
  ];
  if (!own) return open;
  const { traps, puzzles } = own;
  return [
    ...open,
    fact(card.traps, traps.met > 0 ? traps.avoided / traps.met : undefined, format.percent),
    fact(card.puzzles, puzzles?.rating),
    fact(card.bestRun, puzzles?.bestRun),
  ];
}

function cardOf(words: Words, stats: Stats): Figures {
  const { stats: said, format } = words;
  return {
    caption: said.scopes[stats.scope],
    headline: headlineOf(words, stats),
    levels: LEVELS.map((level) => {
      const { wins, played, bestMs } = stats.levels[level];
      return {
        label: words.today.names[level],
        value: `${format.number(wins)}/${format.number(played)}`,
        best: bestMs === undefined ? undefined : said.best({ time: duration(bestMs) }),
      };
    }),
    month: { ...stats.month, title: said.month({ day: stats.month.firstDay }), legend: said.legend },
    others: othersOf(words, stats),
  };
}

const factText = ({ label, value }: Fact): string => `${label} **${value}**`;

function statsText(
  { headline, levels, month, others }: Figures,
  tellStars: (count: number) => string,
): string {
  const tellDay = (mark: DayMark, index: number): string[] => {
    const legend = (mark.kind === 'played' || mark.kind === 'late') && month.legend[mark.kind];
    const told = sentences('stars' in mark && tellStars(mark.stars), legend);
    return told ? [`${index + 1}: ${told}`] : [];
  };
  const days = month.days.flatMap(tellDay);
  return lines(
    dotted(...headline.map(factText)),
    ...levels.map((level) => dotted(factText(level), level.best)),
    dotted(...others.map(factText)),
    days.length > 0 && dotted(`**${month.title}**`, ...days),
  );
}

export function statsPost(words: Words, owner: Person, stats: Stats, theme: Theme): Post {
  const card = cardOf(words, stats);
  const heading = dotted(`🦂 **${safeName(words, owner.name)}**`, card.caption);
  const scope = stats.scope === 'server' ? 'everywhere' : 'server';
  const rows = buttonRows(
    stats.own && stats.played === 0 && todayButton(words, 'main'),
    stats.hasOtherScope &&
      button(words.stats.scopes[scope], buttonId('stats', { asker: owner.player, scope })),
  );
  if (stats.played === 0 && !stats.own?.puzzles)
    return { content: lines(heading, words.common.noGames), rows };

  return {
    content: heading,
    picture: {
      file: async (avatars) => ({
        name: 'stats.png',
        data: await drawStatsCard({ ...card, owner: await portraitOf(words, owner, avatars) }, theme),
      }),
      altText: () => statsText(card, (count) => words.common.stars({ count })).replaceAll('**', ''),
      standIn: () => statsText(card, starsText),
      yieldsToText: true,
    },
    rows,
  };
}
