import type { HistoryPage, PastGame } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { startGame } from '../board/start.ts';
import type { Handlers } from '../context.ts';
import { pageButtons, pageNumber, startButton } from '../message/buttons.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { ACCENT, buttonRows, menuRow, type Post } from '../message/post.ts';
import { briefResult, namedResult } from '../message/results.ts';
import { dotted, lines, smallPrint, timestamp } from '../message/text.ts';
import { gradeText, titleText } from '../message/titles.ts';

const nameOf = (words: Words, { title, isPractice }: PastGame): string =>
  dotted(isPractice && words.history.practice, titleText(words, title));

function gameLine(words: Words, game: PastGame): string {
  const isWon = game.status === 'won';
  const details = dotted(
    briefResult(words, game),
    !isWon && game.advantage === 'hint' && words.results.advantages.hint,
    game.traps?.met && words.history.traps(game.traps),
    timestamp(game.endedAt, 'd'),
  );
  const name = dotted(`**${nameOf(words, game)}**`, gradeText(words, game.grade));
  return lines(`${game.isPractice ? '✏️' : isWon ? '🏆' : '🏳️'} ${name}`, smallPrint(details));
}

export function historyPost(words: Words, history: HistoryPage): Post {
  const said = words.history;
  const { games, missed, count } = history;
  const options = games.map((game) => ({
    label: nameOf(words, game),
    description: words.results.alone({ result: namedResult(game) }),
    value: game.id,
  }));
  const shareable = options.filter((_, index) => !games[index]?.isPractice);
  const days = missed.map((day) => ({ label: words.common.titles.daily({ day }), value: String(day) }));
  return {
    embed: {
      title: said.title,
      description: lines(...games.map((game) => gameLine(words, game))) || words.common.noGames,
      footer: count > 0 ? { text: dotted(said.count({ count }), pageNumber(words, history)) } : undefined,
      color: ACCENT,
    },
    rows: [
      ...(count > 0
        ? [
            menuRow(said.review, menuId('open', {}), options),
            menuRow(said.replay, menuId('replay', {}), options),
          ]
        : []),
      ...(shareable.length > 0 ? [menuRow(said.share, menuId('sharePast', {}), shareable)] : []),
      ...(days.length > 0 ? [menuRow(said.missed, menuId('missed', {}), days)] : []),
      ...buttonRows(
        ...pageButtons(words, history, (page) => buttonId('history', { page })),
        count === 0 && startButton(words),
      ),
    ],
    private: true,
  };
}

export const historyControls = {
  history: ({ words, player, answer }, { page }) => answer.update(historyPost(words, player.history(page))),
  replay: (context, { id }) => startGame(context, { deal: context.player.dealToReplay(id) }),
  missed: (context, { day }) => startGame(context, { deal: context.player.dealOfPastDay(day) }),
} satisfies Partial<Handlers>;
