// Dealing with results that an admin does not believe.
import type { ListedWin, WinList } from '../../play/index.ts';
import { gradeWords } from '../board/message.ts';
import { pageButtons } from '../buttons.ts';
import type { Handlers } from '../context.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import { safeName } from '../transport/names.ts';
import { ACCENT, buttonRows, type ControlRow, menuRow, note, type Post } from '../transport/post.ts';
import { dotted, duration, lines, plural, timestamp, titleOf } from '../words.ts';

export function removalNote(name: string, removed: boolean, changed: boolean): Post {
  const who = `**${safeName(name)}**`;
  if (!changed)
    return note(
      `${who} ${removed ? 'was removed already' : 'has not been removed'}, so nothing has changed.`,
    );
  return note(
    removed
      ? `${who} is off this server’s leaderboards and standings, and no longer keeps its streak alive. No game was deleted: \`/scorpion-admin restore\` puts them back.`
      : `${who} is back on this server’s leaderboards and standings, with all their wins.`,
  );
}

const detailsOf = (win: ListedWin): string =>
  dotted(
    duration(win.activeMs),
    plural(win.moveCount, 'move'),
    plural(win.rewinds, 'rewind'),
    gradeWords(win.grade),
  );

function winLine(win: ListedWin): string {
  const title = `**${titleOf(win.title)}**`;
  return `${win.voided ? `~~${title}~~ voided` : title} · ${timestamp(win.endedAt, 'f')}\n-# ${detailsOf(win)}`;
}

function voidMenu({ player, page, wins }: WinList, voided: boolean): ControlRow[] {
  const options = wins
    .filter((win) => win.voided !== voided)
    .map((win) => ({ label: titleOf(win.title), description: detailsOf(win), value: win.id }));
  const placeholder = voided ? 'Void a win' : 'Restore a voided win';
  return options.length > 0
    ? [menuRow(placeholder, menuId('voidWin', { player, page, voided }), options)]
    : [];
}

export function winsPost(list: WinList, name = list.name ?? '', news?: string): Post {
  const { player, count, wins, page, pages } = list;
  return {
    content: news,
    embed: {
      description: lines(
        `### ${safeName(name)} · ${plural(count, 'win')} that ${count === 1 ? 'ranks' : 'rank'} here`,
        ...wins.map(winLine),
      ),
      footer: {
        text: dotted(
          pages > 1 && `Page ${page + 1} of ${pages}`,
          'Ranked wins, and clean ones in challenges. A voided win leaves this server’s leaderboards and standings, and can be restored.',
        ),
      },
      color: ACCENT,
    },
    rows: [
      ...voidMenu(list, true),
      ...voidMenu(list, false),
      ...buttonRows(...pageButtons(list, (to) => buttonId('wins', { player, page: to }))),
    ],
    private: true,
  };
}

export const winControls = {
  wins: ({ player, answer }, asked) => answer.update(winsPost(player.rankedWins(asked.player, asked.page))),

  async voidWin({ player, answer }, asked) {
    await player.setVoided(asked.id, asked.voided);
    const news = asked.voided ? 'That win is voided.' : 'That win is restored.';
    return answer.update(winsPost(player.rankedWins(asked.player, asked.page), undefined, news));
  },
} satisfies Partial<Handlers>;
