// History has three screens: the list of a player's past games, one game opened from it, and the dailies that
// they missed.
import type { HistoryPage, OpenedGame, PastGame } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { boardPost } from '../board/message.ts';
import { startGame } from '../board/start.ts';
import { ownWinPicture } from '../board/win-picture.ts';
import type { Handlers } from '../context.ts';
import { pageButtons, pageNumber, startButton } from '../message/buttons.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { boardPicture, illustrated } from '../message/picture.ts';
import { type Button, button, buttonRows, menuRow, note, type Post } from '../message/post.ts';
import { briefResult, namedResult } from '../message/results.ts';
import { dotted, lines, smallPrint, timestamp } from '../message/text.ts';
import { gradeText, titleText } from '../message/titles.ts';

const SIGNS = { won: '🏆', open: '⏸️', 'given-up': '🏳️' };

const signOf = ({ isPractice, status }: PastGame): string => (isPractice ? '✏️' : SIGNS[status]);

const nameOf = (words: Words, { title, isPractice }: PastGame): string =>
  dotted(isPractice && words.history.practice, titleText(words, title));

const resultOf = (words: Words, game: PastGame): string =>
  game.status === 'open' ? words.history.unfinished : briefResult(words, game);

const gameLines = (words: Words, game: PastGame): string =>
  lines(
    `${signOf(game)} **${nameOf(words, game)}**`,
    smallPrint(dotted(timestamp(game.endedAt, 'd'), resultOf(words, game))),
  );

const backButton = (words: Words, page: number): Button =>
  button(words.common.back, buttonId('history', { page }));

export function historyPost(words: Words, history: HistoryPage): Post {
  const said = words.history;
  const { games, missed, page } = history;
  const options = games.map((game) => ({
    label: nameOf(words, game),
    description: dotted(gradeText(words, game.grade), resultOf(words, game)),
    value: game.id,
  }));
  return {
    content: lines(
      smallPrint(dotted(`**${said.title}**`, pageNumber(words, history))),
      lines(...games.map((game) => gameLines(words, game))) || words.common.noGames,
    ),
    rows: [
      ...(games.length > 0 ? [menuRow(said.open, menuId('pastGame', { page }), options)] : []),
      ...buttonRows(
        ...pageButtons(words, history, (page) => buttonId('history', { page })),
        games.length === 0 && startButton(words),
        missed.length > 0 && button(said.missed.title, buttonId('missedDailies', { page })),
      ),
    ],
    private: true,
  };
}

function gameButtons(words: Words, game: OpenedGame): (Button | false)[] {
  if (game.status === 'open') return [button(words.history.playOn, buttonId('replay', game), 'main')];
  return [
    button(words.common.review, buttonId('open', game), 'main'),
    !game.isPractice && button(words.common.share, buttonId('sharePast', game), 'good'),
    button(words.history.replay, buttonId('replay', game)),
  ];
}

function gamePost(words: Words, game: OpenedGame, page: number): Post {
  const { status, traps, table, viewer } = game;
  const isOpen = status === 'open';
  const text = lines(
    smallPrint(
      dotted(`**${nameOf(words, game)}**`, gradeText(words, game.grade), timestamp(game.endedAt, 'd')),
    ),
    isOpen ? words.history.leftUnfinished : words.results.yours({ result: namedResult(game) }),
    smallPrint(traps?.met && words.review.traps(traps)),
  );
  const picture =
    status === 'won'
      ? ownWinPicture(words, game)
      : boardPicture(words, { view: table.view, frozen: true }, viewer.preferences);
  return {
    ...illustrated(text, picture, viewer.preferences),
    rows: [...buttonRows(...gameButtons(words, game)), ...buttonRows(backButton(words, page))],
    private: true,
  };
}

function missedPost(words: Words, { missed, page }: HistoryPage): Post {
  const said = words.history.missed;
  // The player may have played their last missed daily since the button was shown.
  if (missed.length === 0) return note(said.none, backButton(words, page));
  const days = missed.map((day) => ({ label: words.common.titles.daily({ day }), value: String(day) }));
  return {
    content: lines(smallPrint(`**${said.title}**`), said.about),
    rows: [menuRow(said.choose, menuId('missed', {}), days), ...buttonRows(backButton(words, page))],
    private: true,
  };
}

export const historyControls = {
  history: ({ words, player, answer }, { page }) => answer.update(historyPost(words, player.history(page))),
  pastGame: ({ words, player, answer }, { page, id }) =>
    answer.update(gamePost(words, player.pastGame(id), page)),
  replay(context, { id }) {
    const game = context.player.latestBoard(id);
    if (game.status === 'open') return context.answer.post(boardPost(context.words, game));
    return startGame(context, { deal: context.player.dealToReplay(id) });
  },
  missedDailies: ({ words, player, answer }, { page }) =>
    answer.update(missedPost(words, player.history(page))),
  missed: (context, { day }) => startGame(context, { deal: context.player.dealOfPastDay(day) }),
} satisfies Partial<Handlers>;
