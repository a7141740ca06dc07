import type { APISelectMenuOption } from 'discord.js';
import type { HistoryPage, PastGame } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { boardPost } from '../board/message.ts';
import { startGame } from '../board/start.ts';
import type { Handlers } from '../context.ts';
import { pageButtons, pageNumber, startButton } from '../message/buttons.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import type { ControlRow } from '../message/post.ts';
import { ACCENT, buttonRows, menuRow, type Post } from '../message/post.ts';
import { briefResult, namedResult } from '../message/results.ts';
import { dotted, lines, smallPrint, timestamp } from '../message/text.ts';
import { gradeText, titleText } from '../message/titles.ts';

const nameOf = (words: Words, { title, isPractice }: PastGame): string =>
  dotted(isPractice && words.history.practice, titleText(words, title));

function gameLine(words: Words, game: PastGame): string {
  const [isWon, isOpen] = [game.status === 'won', game.status === 'open'];
  const details = dotted(
    isOpen ? words.history.unfinished : briefResult(words, game),
    !isWon && game.advantage === 'hint' && words.results.advantages.hint,
    game.traps?.met && words.history.traps(game.traps),
    timestamp(game.endedAt, 'd'),
  );
  const name = dotted(`**${nameOf(words, game)}**`, gradeText(words, game.grade));
  return lines(`${game.isPractice ? '✏️' : isWon ? '🏆' : isOpen ? '⏸️' : '🏳️'} ${name}`, smallPrint(details));
}

export function historyPost(words: Words, history: HistoryPage): Post {
  const said = words.history;
  const { games, missed } = history;
  const page = pageNumber(words, history);
  const ended = games.filter(({ status }) => status !== 'open');
  const optionOf = (game: PastGame): APISelectMenuOption => ({
    label: nameOf(words, game),
    description:
      game.status === 'open' ? said.unfinished : words.results.alone({ result: namedResult(game) }),
    value: game.id,
  });
  const menu = (
    placeholder: string,
    name: 'open' | 'replay' | 'sharePast',
    offered: readonly PastGame[],
  ): ControlRow[] =>
    offered.length > 0 ? [menuRow(placeholder, menuId(name, {}), offered.map(optionOf))] : [];
  const days = missed.map((day) => ({ label: words.common.titles.daily({ day }), value: String(day) }));
  return {
    embed: {
      title: said.title,
      description: lines(...games.map((game) => gameLine(words, game))) || words.common.noGames,
      footer: page ? { text: page } : undefined,
      color: ACCENT,
    },
    rows: [
      ...menu(said.review, 'open', ended),
      ...menu(ended.length < games.length ? said.playOn : said.replay, 'replay', games),
      ...menu(
        said.share,
        'sharePast',
        ended.filter(({ isPractice }) => !isPractice),
      ),
      ...(days.length > 0 ? [menuRow(said.missed, menuId('missed', {}), days)] : []),
      ...buttonRows(
        ...pageButtons(words, history, (page) => buttonId('history', { page })),
        games.length === 0 && startButton(words),
      ),
    ],
    private: true,
  };
}

export const historyControls = {
  history: ({ words, player, answer }, { page }) => answer.update(historyPost(words, player.history(page))),
  replay(context, { id }) {
    const game = context.player.latestBoard(id);
    if (game.status === 'open') return context.answer.post(boardPost(context.words, game));
    return startGame(context, { deal: context.player.dealToReplay(id) });
  },
  missed: (context, { day }) => startGame(context, { deal: context.player.dealOfPastDay(day) }),
} satisfies Partial<Handlers>;
