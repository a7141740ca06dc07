// The controls that take the place of the move controls: More, a question, a dead end and the end.
import type { APISelectMenuOption } from 'discord.js';
import { isKing } from '../../engine/cards.ts';
import type { Step } from '../../engine/rules.ts';
import type { Visit } from '../../play/context.ts';
import { isSealed } from '../../play/deals.ts';
import type { Game } from '../../play/records.ts';
import { challengesOf } from '../../play/rivalry.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import {
  type Button,
  button,
  buttonRows,
  chunks,
  menuRow,
  OPTIONS_IN_A_MENU,
  type Row,
} from '../transport/post.ts';
import { type Attention, actionRow } from './move-controls.ts';
import type { Table } from './table.ts';
import { consequences, moveLabel, sentences } from './words.ts';

/** Room for 75 moves, which only a long wander of Kings goes past. */
const REWIND_MENUS = 3;

function rewindOption(step: Step, cursor: number): APISelectMenuOption {
  const { move, flipped } = step;
  const king = move !== 'deal' && isKing(move.card);
  const mark = move === 'deal' ? '📥' : king ? '👑' : flipped.length > 0 && '👀';
  const description = sentences(
    move === 'deal' && 'Dealt the reserve.',
    king && 'King to an empty column.',
    consequences([step]),
  );
  return {
    label: `Move ${cursor + 1}: ${moveLabel(move)}`,
    value: String(cursor),
    ...(description && { description }),
    ...(mark && { emoji: { name: mark } }),
  };
}

function rewindMenus(game: Game, { steps }: Table): Row[] {
  const latestFirst = steps.map(rewindOption).reverse();
  return chunks(latestFirst.slice(0, REWIND_MENUS * OPTIONS_IN_A_MENU), OPTIONS_IN_A_MENU).map(
    (options, menu) => {
      const newest = steps.length - menu * OPTIONS_IN_A_MENU;
      const range = options.length > 1 ? `${newest - options.length + 1}–${newest}` : newest;
      return menuRow(`Rewind to before a move (${range})`, menuId('rewind', { ...game, menu }), options);
    },
  );
}

const restartButton = (game: Game): Button =>
  button('Restart', buttonId('restart', { ...game, agreed: false }), 'plain', game.history.cursor > 0);
const giveUpButton = (game: Game): Button =>
  button('Give up', buttonId('giveUp', { ...game, agreed: false }), 'danger');
const challengeButton = (game: Game): Button =>
  button('Challenge a friend', buttonId('dare', { ...game, agreed: false }));

function standingsButton(visit: Visit, game: Game): Button | undefined {
  if (game.day !== null) return button('Standings', buttonId('dailyStandings', { day: game.day }));
  const [challenge] = challengesOf(visit, game);
  return challenge && button('Standings', buttonId('standings', challenge));
}

export const morePanel = (visit: Visit, game: Game, table: Table): Row[] => [
  ...rewindMenus(game, table),
  ...buttonRows(
    button('Move to bottom', buttonId('bottom', game)),
    button('Board as text', buttonId('text', game)),
    challengeButton(game),
    standingsButton(visit, game),
  ),
  ...buttonRows(
    restartButton(game),
    giveUpButton(game),
    button('How to play', buttonId('help', { page: 0 })),
    button('Back', buttonId('board', game), 'main'),
  ),
];

export const questionPanel = (game: Game, yes: Button, no: string): Row[] =>
  buttonRows(yes, button(no, buttonId('board', game)));

export const deadEndPanel = (visit: Visit, game: Game, table: Table, attention: Attention): Row[] => [
  // Menus lie where the cards were, so that one tap too many gives nothing up.
  ...rewindMenus(game, table),
  ...buttonRows(
    restartButton(game),
    button('New deal', buttonId('newDeal', game)),
    isSealed(visit, game.deal)
      ? giveUpButton(game)
      : button('Give up and review', buttonId('concede', game), 'danger'),
  ),
  ...actionRow(game, table.view, attention),
];

export const endPanel = (visit: Visit, game: Game): Row[] =>
  buttonRows(
    button('New deal', buttonId('newDeal', game), 'main'),
    game.day !== null && button('Share', buttonId('share', game), 'good'),
    button('Review', buttonId('review', game)),
    challengeButton(game),
    standingsButton(visit, game),
  );
