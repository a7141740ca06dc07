import type { APISelectMenuOption } from 'discord.js';
import type { Tally } from '../../play/index.ts';
import { type Leaderboard, POINTS_A_STAR } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dailyButton, pageButtons, pageNumber, startButton } from '../message/buttons.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { button, buttonRows, menuRow, OPTIONS_IN_A_MENU, type Post } from '../message/post.ts';
import { rankLine } from '../message/results.ts';
import { leadText, scoreRows, withOwn, withResults } from '../message/results-picture.ts';
import { dotted, lines, smallPrint, timestamp } from '../message/text.ts';

/**
 * Names the periods in the menu. Once a server has had a second season, "all time" becomes "this season", and
 * the earlier seasons follow it, the latest first.
 */
function periodNames({ leaderboard: said }: Words, { seasons }: Leaderboard): Record<string, string> {
  const { 'last-season': _, ...names } = said.periods;
  const earlier = seasons
    .slice(1)
    .map((_start, index) => [`season-${index + 1}`, said.season({ season: index + 1 })]);
  return {
    ...names,
    ...(earlier.length > 0 && { all: said.thisSeason }),
    ...Object.fromEntries(earlier.reverse()),
  };
}

const optionsOf = (names: Record<string, string>, chosen: string): APISelectMenuOption[] =>
  Object.entries(names)
    .slice(0, OPTIONS_IN_A_MENU)
    .map(([value, label]) => ({ label, value, default: value === chosen }));

function ownLine(
  words: Words,
  { own, removed, players, by, bounds }: Leaderboard,
  asker: string,
): string | false {
  const name = safeName(words, asker);
  if (removed) return words.leaderboard.removedHere;
  const said = words.leaderboard[bounds.isOver ? 'over' : 'running'];
  if (players === 0) return said.empty;
  if (!own) return said.absent({ name });
  return (
    players > 1 &&
    said.rank({
      name,
      rank: own.rank,
      of: players,
      score: words.leaderboard.scores[by]({ count: own.score }),
    })
  );
}

function spanOf(
  { leaderboard: said }: Words,
  { bounds: { isOver, firstDay, lastDay, season } }: Leaderboard,
): string | false {
  if (!isOver) return season > 0 && said.seasonBegan({ when: timestamp(season, 'f') });
  return firstDay > 0 ? said.between({ first: firstDay, last: lastDay }) : said.until({ day: lastDay });
}

const methodOf = ({ leaderboard: said }: Words, by: Tally): string =>
  by === 'points' ? said.pointsMethod(POINTS_A_STAR) : said.methods[by];

export function leaderboardPost(words: Words, board: Leaderboard, asker: { id: string; name: string }): Post {
  const said = words.leaderboard;
  const { by, period, rows, bounds } = board;
  const periods = periodNames(words, board);
  const tell = said.scores[by];
  const [best] = board.top;
  const own = ownLine(words, board, asker.name);
  const news = lines(
    best && leadText(words, board.top, bounds.isOver, tell({ count: best.score })),
    best && !board.own && smallPrint(own),
    best && smallPrint(dotted(spanOf(words, board), methodOf(words, by))),
  );
  const list = lines(
    `### ${dotted(`🏆 ${said.tallies[by]}`, periods[period])}`,
    ...rows.map((row) => rankLine(words, row, `**${tell({ count: row.score })}**`)),
    (!best || !!board.own) && own,
    smallPrint(best ? pageNumber(words, board) : dotted(spanOf(words, board), methodOf(words, by))),
  );
  const pictured = scoreRows(words, withOwn(rows, board.own), tell, best?.score);
  const heading = { title: said.tallies[by], caption: periods[period] };
  const shown = { asker: asker.id, by, period };
  return {
    ...withResults(words, news, list, pictured, heading),
    rows: [
      menuRow(said.rankBy, menuId('tally', shown), optionsOf(said.tallies, by)),
      menuRow(said.period, menuId('period', shown), optionsOf(periods, period)),
      ...buttonRows(
        ...pageButtons(words, board, (page) => buttonId('page', { ...shown, page })),
        by === 'streak' ? dailyButton(words) : startButton(words),
        button(said.dailyStandings, buttonId('dailyStandings', { day: bounds.lastDay })),
      ),
    ],
    // A removed player's leaderboard says that they were removed, which the channel should not read.
    private: board.removed,
  };
}
