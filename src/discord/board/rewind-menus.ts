import type { APISelectMenuOption } from 'discord.js';
import { isKing } from '../../engine/cards.ts';
import type { GameView, PlayedMove } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { menuId } from '../message/custom-id.ts';
import { consequences, moveLabel } from '../message/moves.ts';
import { type ControlRow, chunks, menuRow, OPTIONS_IN_A_MENU } from '../message/post.ts';
import { sentences } from '../message/text.ts';

function rewindOption(words: Words, played: PlayedMove, cursor: number): APISelectMenuOption {
  const { menus } = words.board;
  const { move, flipped } = played;
  const king = move !== 'deal' && isKing(move.card);
  const mark = move === 'deal' ? '📥' : king ? '👑' : flipped.length > 0 && '👀';
  const description = sentences(
    move === 'deal' && menus.dealtReserve,
    king && menus.kingMoved,
    consequences(words, [played]),
  );
  return {
    label: menus.turn({ turn: cursor + 1, label: moveLabel(words, move) }),
    value: String(cursor),
    ...(description && { description }),
    ...(mark && { emoji: { name: mark } }),
  };
}

/**
 * Lists the latest moves, in up to three menus. Those hold 75, which a game passes only if its Kings are
 * shifted to and fro.
 */
export function rewindMenus(words: Words, game: GameView): ControlRow[] {
  const latestFirst = game.played.map((played, cursor) => rewindOption(words, played, cursor)).reverse();
  return chunks(latestFirst.slice(0, 3 * OPTIONS_IN_A_MENU), OPTIONS_IN_A_MENU).map((options, menu) => {
    const newest = game.moveCount - menu * OPTIONS_IN_A_MENU;
    const range = options.length > 1 ? `${newest - options.length + 1}–${newest}` : `${newest}`;
    return menuRow(words.board.menus.rewind({ range }), menuId('rewind', { ...game, menu }), options);
  });
}
