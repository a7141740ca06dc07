import type { APISelectMenuOption } from 'discord.js';
import { type Leaderboard, type LeaderboardQuery, type PERIODS, POINTS, type Tally } from '../play/index.ts';
import { dailyButton, pageButtons, startButton } from './buttons.ts';
import type { Handlers, InteractionContext } from './context.ts';
import { buttonId, menuId } from './transport/custom-id.ts';
import { safeName } from './transport/names.ts';
import { ACCENT, button, buttonRows, menuRow, OPTIONS_IN_A_MENU, type Post } from './transport/post.ts';
import { dateOf, dotted, lines, plural, rankLine, timestamp } from './words.ts';

export const TALLY_NAMES: Record<Tally, string> = {
  ranked: 'Ranked wins',
  points: 'Points',
  wins: 'All wins',
  streak: 'Daily streak',
};
export const PERIOD_NAMES: Record<(typeof PERIODS)[number], string> = {
  week: 'This week',
  month: 'This month',
  all: 'All time',
  'last-week': 'Last week',
  'last-month': 'Last month',
  'last-season': 'Last season',
};

const UNITS: Record<Tally, string> = { ranked: 'win', points: 'point', wins: 'win', streak: 'day' };
const METHODS: Record<Tally, string> = {
  ranked: 'Wins without hints, on deals that the bot picked.',
  points: `Easy ${POINTS.easy}, medium ${POINTS.medium}, daily ${POINTS.daily}, hard ${POINTS.hard}. Your best three ranked wins each day count.`,
  wins: 'Each deal counts once for each player, with hints or without.',
  streak: 'Daily deals won in a row without hints.',
};

/** In a server with seasons, all time is the present one, and the earlier ones follow, the latest first. */
function periodNames({ seasons }: Leaderboard): Record<string, string> {
  const { 'last-season': _, ...names } = PERIOD_NAMES;
  const earlier = seasons.slice(1).map((_start, index) => [`season-${index + 1}`, `Season ${index + 1}`]);
  return {
    ...names,
    ...(earlier.length > 0 && { all: 'This season' }),
    ...Object.fromEntries(earlier.reverse()),
  };
}

const optionsOf = (names: Record<string, string>, chosen: string): APISelectMenuOption[] =>
  Object.entries(names)
    .slice(0, OPTIONS_IN_A_MENU)
    .map(([value, label]) => ({ label, value, default: value === chosen }));

function ownLine({ own, removed, players, by, bounds }: Leaderboard, asker: string): string {
  const name = `**${safeName(asker)}**`;
  if (removed) return `${name}, an admin has taken you off this board.`;
  if (players === 0)
    return bounds.isOver
      ? 'Nobody was on this board.'
      : 'Nobody is on this board yet. One win takes first place!';
  if (!own) return `${name}, you ${bounds.isOver ? 'were not on this board' : 'are not on this board yet'}.`;
  return `${name}, you ${bounds.isOver ? 'ended' : 'are'} in place ${own.rank} of ${players}, with ${plural(own.score, UNITS[by])}.`;
}

function spanLine({ bounds: { isOver, firstDay, lastDay, season } }: Leaderboard): string | false {
  if (isOver)
    return firstDay > 0 ? `-# ${dateOf(firstDay)} to ${dateOf(lastDay)}` : `-# Until ${dateOf(lastDay)}`;
  return season > 0 && `-# The season began ${timestamp(season, 'f')}.`;
}

export function leaderboardPost(board: Leaderboard, asker: { id: string; name: string }): Post {
  const { by, period, page, pages, rows, bounds } = board;
  const periods = periodNames(board);
  const ranks = lines(...rows.map((row) => rankLine(row, `**${plural(row.score, UNITS[by])}**`)));
  const sheet = { asker: asker.id, by, period };
  return {
    embed: {
      title: dotted(`🏆 ${TALLY_NAMES[by]}`, periods[period]),
      description: lines(ranks && `${ranks}\n`, ownLine(board, asker.name), spanLine(board)),
      footer: { text: dotted(pages > 1 && `Page ${page + 1} of ${pages}`, METHODS[by]) },
      color: ACCENT,
    },
    rows: [
      menuRow('Rank by', menuId('tally', sheet), optionsOf(TALLY_NAMES, by)),
      menuRow('Period', menuId('period', sheet), optionsOf(periods, period)),
      ...buttonRows(
        ...pageButtons(board, (to) => buttonId('page', { ...sheet, page: to })),
        by === 'streak' ? dailyButton() : startButton(),
        button('Daily standings', buttonId('dailyStandings', { day: bounds.lastDay })),
      ),
    ],
  };
}

/** The asker's board turns in place; anyone else gets a copy of their own. */
function turn(
  { player, answer }: InteractionContext,
  { asker, ...query }: LeaderboardQuery & { asker: string },
): Promise<void> {
  const post = leaderboardPost(player.leaderboard(query), player);
  return asker === player.id ? answer.update(post) : answer.post({ ...post, private: true });
}

export const leaderboardControls = {
  page: turn,
  tally: (context, fields) => turn(context, { ...fields, page: 0 }),
  period: (context, fields) => turn(context, { ...fields, page: 0 }),
} satisfies Partial<Handlers>;
