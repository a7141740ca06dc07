// The controls that take the place of the move controls: More, a dead end and the end.
import type { APISelectMenuOption } from 'discord.js';
import { isKing } from '../../engine/cards.ts';
import type { GameView, PlayedMove } from '../../play/index.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import {
  type Button,
  button,
  buttonRows,
  type ControlRow,
  chunks,
  menuRow,
  OPTIONS_IN_A_MENU,
} from '../transport/post.ts';
import { consequences, moveLabel, sentences } from '../words.ts';
import { bottomRow, type Marks, rescueButton } from './move-rows.ts';

function rewindOption(played: PlayedMove, cursor: number): APISelectMenuOption {
  const { move, flipped } = played;
  const king = move !== 'deal' && isKing(move.card);
  const mark = move === 'deal' ? '📥' : king ? '👑' : flipped.length > 0 && '👀';
  const description = sentences(
    move === 'deal' && 'Dealt the reserve.',
    king && 'King to an empty column.',
    consequences([played]),
  );
  return {
    label: `Move ${cursor + 1}: ${moveLabel(move)}`,
    value: String(cursor),
    ...(description && { description }),
    ...(mark && { emoji: { name: mark } }),
  };
}

/** Three menus hold 75 moves, which only a long wander of Kings goes past. */
function rewindMenus(game: GameView, menus = 3): ControlRow[] {
  const latestFirst = game.played.map(rewindOption).reverse();
  return chunks(latestFirst.slice(0, menus * OPTIONS_IN_A_MENU), OPTIONS_IN_A_MENU).map((options, menu) => {
    const newest = game.moveCount - menu * OPTIONS_IN_A_MENU;
    const range = options.length > 1 ? `${newest - options.length + 1}–${newest}` : newest;
    return menuRow(`Rewind to before a move (${range})`, menuId('rewind', { ...game, menu }), options);
  });
}

const restartButton = (game: GameView): Button =>
  button('Restart', buttonId('restart', { ...game, agreed: false }), 'plain', game.moveCount > 0);
const giveUpButton = (game: GameView): Button =>
  button('Give up', buttonId('giveUp', { ...game, agreed: false }), 'danger');
const challengeButton = (game: GameView): Button =>
  button('Challenge a friend', buttonId('dare', { ...game, agreed: false }));

function standingsButton({ daily, challenges: [challenge] }: GameView): Button | undefined {
  if (daily) return button('Standings', buttonId('dailyStandings', daily));
  return challenge && button('Standings', buttonId('standings', challenge));
}

export const morePanel = (game: GameView): ControlRow[] => [
  ...rewindMenus(game),
  ...buttonRows(
    button('Move to bottom', buttonId('bottom', game)),
    button('Board as text', buttonId('text', game)),
    challengeButton(game),
    standingsButton(game),
    button('How to play', buttonId('help', { page: 0 })),
  ),
  ...buttonRows(restartButton(game), giveUpButton(game), button('Back', buttonId('board', game), 'main')),
];

export const deadEndPanel = (game: GameView, marks: Marks): ControlRow[] => [
  // Where the cards were, nothing is given up without a question in a message of its own.
  ...buttonRows(rescueButton(game, marks), button('New deal', buttonId('newDeal', game))),
  ...rewindMenus(game, 2),
  ...bottomRow(game),
  ...buttonRows(
    restartButton(game),
    game.canReview ? button('Give up and review', buttonId('concede', game), 'danger') : giveUpButton(game),
  ),
];

export const endPanel = (game: GameView): ControlRow[] => [
  ...buttonRows(
    button('Review', buttonId('review', game)),
    (game.daily || game.status === 'won') &&
      game.ranking !== 'practice' &&
      button('Share', buttonId('share', game), 'good'),
    standingsButton(game),
  ),
  ...buttonRows(button('New deal', buttonId('newDeal', game), 'main'), challengeButton(game)),
];
