// These are the controls of a player's own game: in play, under More, at a dead end and once it has ended.
import { formatMove } from '../../engine/notation.ts';
import type { BoardRef, GameView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dayGameId, standingsButton, todayButton } from '../message/buttons.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { lessonButton } from '../message/lesson.ts';
import { type Button, type ButtonTone, button, buttonRows, type ControlRow } from '../message/post.ts';
import { canGoBack, type Marks, type MoveIds, moveRows } from './move-rows.ts';
import { rewindMenus } from './rewind-menus.ts';
import { whyButton } from './why.ts';

const moveIdsOf = ({ id, revision }: BoardRef): MoveIds => ({
  move: (move) => buttonId('move', { id, revision, move: formatMove(move) }),
  autoplay: buttonId('autoplay', { id, revision }),
  picking: {
    pick: (card) => buttonId('pick', { id, revision, card }),
    moveMenu: menuId('move', { id, revision }),
    pickMenu: menuId('pick', { id, revision }),
    board: buttonId('board', { id, revision }),
  },
});

/** Makes the Finish button, if the game offers it. */
export const finishButton = (
  words: Words,
  game: GameView,
  control: 'autoplay' | 'finishFirst',
): Button | false =>
  game.autoplay?.kind === 'finish' && button(words.board.buttons.finish, buttonId(control, game), 'good');

const newDealButton = (words: Words, game: GameView, tone?: ButtonTone): Button =>
  button(words.board.buttons.newDeal, buttonId('newDeal', game), tone);

/**
 * Gives a lost game its way on. That is Go back, or the rewind that a hint found, or New deal if there is
 * nowhere to go back to.
 */
function waysOn(words: Words, game: GameView, { rescue, isHopeless }: Marks): Button[] {
  const { buttons } = words.board;
  const { lost, moveCount, legal } = game;
  if (rescue === undefined && !lost) return [];
  if (isHopeless || !canGoBack(game)) return [newDealButton(words, game, 'main')];
  const back =
    rescue === undefined
      ? button(buttons.goBack, buttonId('goBack', game), 'good')
      : button(
          buttons.rescue({ count: moveCount - rescue }),
          buttonId('rescue', { ...game, cursor: rescue }),
          'good',
        );
  // At a dead end New deal is offered too. A stray tap on it does no harm, since it asks before it gives the
  // game up.
  return legal.length === 0 ? [back, newDealButton(words, game)] : [back];
}

/**
 * The last row is the same on every turn. Only a newcomer, who has nothing to undo yet, gets the lesson
 * instead of Undo and Redo.
 */
const bottomRow = (words: Words, game: GameView): ControlRow[] =>
  buttonRows(
    ...(game.isNewcomer
      ? [lessonButton(words)]
      : [
          button(words.board.buttons.undo, buttonId('undo', game), 'plain', game.moveCount > 0),
          button(words.board.buttons.redo, buttonId('redo', game), 'plain', game.canRedo),
        ]),
    button(words.board.buttons.hint, buttonId('hint', { ...game, agreed: false })),
    button(words.board.buttons.more, buttonId('more', game)),
  );

export const playPanel = (words: Words, game: GameView, marks: Marks, isTight: boolean): ControlRow[] => [
  ...moveRows(words, {
    ...marks,
    board: game,
    ids: moveIdsOf(game),
    compact: game.viewer.preferences.compact || isTight,
    extras: [...waysOn(words, game, marks), whyButton(words, game, buttonId('why', game))],
  }),
  // While a card is picked, its Back button replaces the last row.
  ...(marks.picked ? [] : bottomRow(words, game)),
];

/** The answer to Why? has two buttons: the lost game's way on, and one that shows the board again. */
export const whyPanel = (words: Words, game: GameView): ControlRow[] =>
  buttonRows(waysOn(words, game, {})[0], button(words.board.buttons.showBoard, buttonId('board', game)));

const restartButton = (words: Words, game: GameView): Button =>
  button(
    words.board.buttons.restart,
    buttonId('restart', { ...game, agreed: false }),
    'plain',
    game.moveCount > 0,
  );
const giveUpButton = (words: Words, game: GameView): Button =>
  button(words.board.buttons.giveUp, buttonId('giveUp', { ...game, agreed: false }), 'danger');
const challengeButton = (words: Words, game: GameView): Button | false =>
  !game.isSealed && button(words.board.buttons.dare, buttonId('dare', game));

function ownStandingsButton(words: Words, { daily, challenge }: GameView): Button | false {
  if (daily) return button(words.common.standings, buttonId('dailyStandings', daily));
  return !!challenge && standingsButton(words, { id: challenge });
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

/** A win has one blue button, for the next of the day's games. */
function nextStep(words: Words, game: GameView): Button | undefined {
  const next = game.outcome?.next;
  if (!next) return undefined;
  const isDeal = next !== 'daily' && next !== 'puzzles';
  const id = isDeal ? buttonId('nextDeal', { ...game, difficulty: next }) : dayGameId(next);
  return button(words.today.next[next], id, 'main');
}

export function endPanel(words: Words, game: GameView): ControlRow[] {
  const next = nextStep(words, game);
  const canShare = (game.daily || game.status === 'won') && game.ranking !== 'practice';
  return [
    ...buttonRows(next, newDealButton(words, game, next ? 'plain' : 'main'), !next && todayButton(words)),
    ...buttonRows(
      button(words.common.review, buttonId('review', game)),
      canShare && button(words.common.share, buttonId('share', game), 'good'),
      ownStandingsButton(words, game),
      challengeButton(words, game),
    ),
  ];
}
