import type { APISelectMenuOption } from 'discord.js';
import type { Leaderboard, Tally } from '../../play/leaderboard.ts';
import type { Period } from '../../play/periods.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import { safeName } from '../transport/names.ts';
import { ACCENT, type Button, button, buttonRows, menuRow, type Post } from '../transport/post.ts';
import { dailyButton } from './daily.ts';
import { startButton } from './refusals.ts';
import { dotted, lines, plural, rankLine, timestamp } from './words.ts';

export const TALLY_NAMES: Record<Tally, string> = {
  ranked: 'Ranked wins',
  points: 'Points',
  wins: 'All wins',
  streak: 'Daily streak',
};
export const PERIOD_NAMES: Record<Period, string> = {
  week: 'This week',
  month: 'This month',
  all: 'All time',
};

const UNITS: Record<Tally, string> = { ranked: 'win', points: 'point', wins: 'win', streak: 'day' };
const METHODS: Record<Tally, string> = {
  ranked: 'Wins without hints, on deals that the bot picked.',
  points: 'Easy 1, medium or daily 2, hard 4. Your best three ranked wins each day count.',
  wins: 'Each deal counts once for each player, with hints or without.',
  streak: 'Daily deals won in a row without hints.',
};

const optionsOf = (names: Record<string, string>, chosen: string): APISelectMenuOption[] =>
  Object.entries(names).map(([value, label]) => ({ label, value, default: value === chosen }));

export function leaderboardPost(board: Leaderboard, asker: { player: string; name: string }): Post {
  const { by, period, page, pages, rows, own } = board;
  const score = (count: number): string => plural(count, UNITS[by]);
  const name = `**${safeName(asker.name)}**`;
  const standing = own
    ? `${name}, you are in place ${own.rank} of ${board.players}, with ${score(own.score)}.`
    : `${name}, ${board.removed ? 'an admin has taken you off this board' : 'you are not on this board yet'}.`;
  const description = lines(
    ...rows.map((row) => rankLine(row, `**${score(row.score)}**`)),
    rows.length > 0 ? `\n${standing}` : 'Nobody is on this board yet. One win takes first place!',
    board.seasonStart > 0 && `The season began ${timestamp(board.seasonStart, 'f')}.`,
  );

  const sheet = { asker: asker.player, by, period };
  const turn = (label: string, to: number): Button | false =>
    to >= 0 && to < pages && button(label, buttonId('page', { ...sheet, page: to }));
  return {
    embed: {
      title: dotted(`🏆 ${TALLY_NAMES[by]}`, PERIOD_NAMES[period]),
      description,
      footer: { text: dotted(pages > 1 && `Page ${page + 1} of ${pages}`, METHODS[by]) },
      color: ACCENT,
    },
    rows: [
      menuRow('Rank by', menuId('tally', sheet), optionsOf(TALLY_NAMES, by)),
      menuRow('Period', menuId('period', sheet), optionsOf(PERIOD_NAMES, period)),
      ...buttonRows(
        turn('Previous', page - 1),
        turn('Next', page + 1),
        by === 'streak' ? dailyButton() : startButton(),
      ),
    ],
  };
}
