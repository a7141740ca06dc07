import type { HistoryPage, PastGame } from '../../play/index.ts';
import { gradeWords } from '../board/message.ts';
import { play } from '../board/start.ts';
import { pageButtons, startButton } from '../buttons.ts';
import type { Handlers } from '../context.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import { ACCENT, buttonRows, menuRow, type Post } from '../transport/post.ts';
import {
  briefResult,
  capitalised,
  dateOf,
  dotted,
  lines,
  plural,
  resultOf,
  timestamp,
  titleOf,
} from '../words.ts';

function gameLine(game: PastGame): string {
  const isWon = game.status === 'won';
  const details = dotted(
    briefResult(game),
    !isWon && game.advantage === 'hint' && 'with hints',
    game.ranking === 'practice' && 'practice',
    game.skill !== undefined && `skill ${game.skill}`,
    timestamp(game.endedAt, 'd'),
  );
  return `${isWon ? '🏆' : '🏳️'} ${dotted(`**${titleOf(game.title)}**`, gradeWords(game.grade))}\n-# ${details}`;
}

export function historyPost(history: HistoryPage): Post {
  const { games, missed, count, page, pages } = history;
  const options = games.map((game) => ({
    label: titleOf(game.title),
    description: capitalised(resultOf(game)),
    value: game.id,
  }));
  const days = missed.map((day) => ({ label: `Daily ${dateOf(day)}`, value: String(day) }));
  return {
    embed: {
      title: 'Your games',
      description: lines(...games.map(gameLine)) || 'No finished games yet.',
      footer:
        count > 0
          ? { text: dotted(plural(count, 'game'), pages > 1 && `Page ${page + 1} of ${pages}`) }
          : undefined,
      color: ACCENT,
    },
    rows: [
      ...(count > 0
        ? [
            menuRow('Review a game', menuId('open', {}), options),
            menuRow('Replay a deal, unranked', menuId('replay', {}), options),
          ]
        : []),
      ...(days.length > 0
        ? [menuRow('Play a daily that you missed, unranked', menuId('missed', {}), days)]
        : []),
      ...buttonRows(
        ...pageButtons(history, (to) => buttonId('history', { page: to })),
        count === 0 && startButton(),
      ),
    ],
    private: true,
  };
}

export const historyControls = {
  history: ({ player, answer }, { page }) => answer.update(historyPost(player.history(page))),
  replay: (context, { id }) => play(context, { deal: context.player.dealToReplay(id) }),
  missed: (context, { day }) => play(context, { deal: context.player.dealOfPastDay(day) }),
} satisfies Partial<Handlers>;
