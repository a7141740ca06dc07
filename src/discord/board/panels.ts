// The controls of a player's own game: in play, under More, at a dead end and at the end.

import type { APISelectMenuOption } from 'discord.js';
import { isKing } from '../../engine/cards.ts';
import { formatMove } from '../../engine/notation.ts';
import type { GameRef, GameView, PlayedMove } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { standingsButton } from '../message/challenge.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { consequences, moveLabel } from '../message/moves.ts';
import {
  type Button,
  button,
  buttonRows,
  type ControlRow,
  chunks,
  menuRow,
  OPTIONS_IN_A_MENU,
} from '../message/post.ts';
import { sentences } from '../message/text.ts';
import { autoplayButton, type Marks, type MoveIds, moveRows } from './move-rows.ts';

const moveIdsOf = ({ id, revision }: GameRef): MoveIds => ({
  move: (move) => buttonId('move', { id, revision, move: formatMove(move) }),
  pick: (card) => buttonId('pick', { id, revision, card }),
  moveMenu: menuId('move', { id, revision }),
  pickMenu: menuId('pick', { id, revision }),
  autoplay: buttonId('autoplay', { id, revision }),
  board: buttonId('board', { id, revision }),
});

/** Finish, if the game offers it. */
export const finishButton = (words: Words, game: GameView): Button | false | undefined =>
  game.autoplay?.kind === 'finish' && autoplayButton(words, { board: game, ids: moveIdsOf(game) });

const rescueButton = (words: Words, game: GameView, { rescue }: Marks): Button | false =>
  rescue !== undefined &&
  button(words.board.buttons.rescue, buttonId('rescue', { ...game, cursor: rescue }), 'good');

/** It never changes, and is short enough for a small phone. */
const bottomRow = ({ board: { buttons } }: Words, game: GameView): ControlRow[] =>
  buttonRows(
    button(buttons.undo, buttonId('undo', game), 'plain', game.moveCount > 0),
    button(buttons.redo, buttonId('redo', game), 'plain', game.canRedo),
    button(buttons.hint, buttonId('hint', { ...game, agreed: false })),
    button(buttons.more, buttonId('more', game)),
  );

export const playPanel = (words: Words, game: GameView, marks: Marks): ControlRow[] => [
  ...moveRows(words, {
    ...marks,
    board: game,
    ids: moveIdsOf(game),
    compact: game.viewer.preferences.compact,
    extras: [rescueButton(words, game, marks)],
  }),
  ...bottomRow(words, game),
];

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

/** Three menus hold 75 moves, which only a long wander of Kings goes past. */
function rewindMenus(words: Words, game: GameView, menus = 3): ControlRow[] {
  const latestFirst = game.played.map((played, cursor) => rewindOption(words, played, cursor)).reverse();
  return chunks(latestFirst.slice(0, menus * OPTIONS_IN_A_MENU), OPTIONS_IN_A_MENU).map((options, menu) => {
    const newest = game.moveCount - menu * OPTIONS_IN_A_MENU;
    const range = options.length > 1 ? `${newest - options.length + 1}–${newest}` : `${newest}`;
    return menuRow(words.board.menus.rewind({ range }), menuId('rewind', { ...game, menu }), options);
  });
}

const restartButton = (words: Words, game: GameView): Button =>
  button(
    words.board.buttons.restart,
    buttonId('restart', { ...game, agreed: false }),
    'plain',
    game.moveCount > 0,
  );
const giveUpButton = (words: Words, game: GameView): Button =>
  button(words.board.buttons.giveUp, buttonId('giveUp', { ...game, agreed: false }), 'danger');
const challengeButton = (words: Words, game: GameView): Button =>
  button(words.board.buttons.dare, buttonId('dare', { ...game, agreed: false }));

function ownStandingsButton(words: Words, { daily, challenges: [challenge] }: GameView): Button | undefined {
  if (daily) return button(words.common.standings, buttonId('dailyStandings', daily));
  return challenge && standingsButton(words, challenge);
}

export const morePanel = (words: Words, game: GameView): ControlRow[] => [
  ...rewindMenus(words, game),
  ...buttonRows(
    button(words.board.buttons.bottom, buttonId('bottom', game)),
    button(words.board.buttons.text, buttonId('text', game)),
    challengeButton(words, game),
    ownStandingsButton(words, game),
    button(words.board.buttons.help, buttonId('help', { page: 0 })),
  ),
  ...buttonRows(
    restartButton(words, game),
    giveUpButton(words, game),
    button(words.common.back, buttonId('board', game), 'main'),
  ),
];

export const deadEndPanel = (words: Words, game: GameView, marks: Marks): ControlRow[] => [
  // A stray tap may land where the cards were, so nothing there gives the game up without asking first.
  ...buttonRows(
    rescueButton(words, game, marks),
    button(words.board.buttons.newDeal, buttonId('newDeal', game)),
  ),
  ...rewindMenus(words, game, 2),
  ...bottomRow(words, game),
  ...buttonRows(
    restartButton(words, game),
    game.canReview
      ? button(words.board.buttons.concede, buttonId('concede', game), 'danger')
      : giveUpButton(words, game),
  ),
];

export const endPanel = (words: Words, game: GameView): ControlRow[] => [
  ...buttonRows(
    button(words.common.review, buttonId('review', game)),
    (game.daily || game.status === 'won') &&
      game.ranking !== 'practice' &&
      button(words.common.share, buttonId('share', game), 'good'),
    ownStandingsButton(words, game),
  ),
  ...buttonRows(
    button(words.board.buttons.newDeal, buttonId('newDeal', game), 'main'),
    challengeButton(words, game),
  ),
];
