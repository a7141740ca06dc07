// With these messages an admin looks through a player's wins, voids one, or removes the player.

import type { ListedWin, WinList } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { Handlers } from '../context.ts';
import { pageButtons, pageNumber } from '../message/buttons.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { buttonRows, type ControlRow, menuRow, note, type Post } from '../message/post.ts';
import { dotted, duration, lines, smallPrint, timestamp } from '../message/text.ts';
import { gradeText, titleText } from '../message/titles.ts';

export function removalNote(words: Words, who: string, removed: boolean, changed: boolean): Post {
  const said = words.wins;
  const [done, needless] = removed ? [said.removed, said.removedAlready] : [said.restored, said.notRemoved];
  return note((changed ? done : needless)({ name: safeName(words, who) }));
}

const detailsOf = (words: Words, win: ListedWin): string =>
  dotted(
    duration(win.activeMs),
    words.common.moves({ count: win.moveCount }),
    words.common.rewinds({ count: win.rewinds }),
    gradeText(words, win.grade),
  );

function winLine(words: Words, win: ListedWin): string {
  const title = `**${titleText(words, win.title)}**`;
  return lines(
    win.voided ? words.wins.voidedTitle({ title }) : title,
    smallPrint(
      dotted(`${timestamp(win.endedAt, 'd')} ${timestamp(win.endedAt, 't')}`, detailsOf(words, win)),
    ),
  );
}

function voidMenu(words: Words, { player, page, wins }: WinList, voided: boolean): ControlRow[] {
  const options = wins
    .filter((win) => win.voided !== voided)
    .map((win) => ({
      label: titleText(words, win.title),
      description: detailsOf(words, win),
      value: win.id,
    }));
  const placeholder = voided ? words.wins.voidOne : words.wins.restoreOne;
  return options.length > 0
    ? [menuRow(placeholder, menuId('voidWin', { player, page, voided }), options)]
    : [];
}

export function winsPost(words: Words, list: WinList, name = list.name ?? '', news?: string): Post {
  const { player, count, wins } = list;
  return {
    content: lines(
      dotted(`**${safeName(words, name)}**`, words.wins.count({ count })),
      ...wins.map((win) => winLine(words, win)),
      smallPrint(pageNumber(words, list)),
      // A confirmation comes last, beside the menu that was just used, where a phone is sure to show it.
      news ? `✅ ${news}` : smallPrint(wins.length > 0 && words.wins.aboutVoids),
    ),
    rows: [
      ...voidMenu(words, list, true),
      ...voidMenu(words, list, false),
      ...buttonRows(...pageButtons(words, list, (page) => buttonId('wins', { player, page }))),
    ],
    private: true,
  };
}

export const winControls = {
  wins: ({ words, player, answer }, asked) =>
    answer.update(winsPost(words, player.rankedWins(asked.player, asked.page))),

  async voidWin({ words, player, answer }, asked) {
    await player.setVoided(asked.id, asked.voided);
    const news = asked.voided ? words.wins.winVoided : words.wins.winRestored;
    return answer.update(winsPost(words, player.rankedWins(asked.player, asked.page), undefined, news));
  },
} satisfies Partial<Handlers>;
