// Every kind of board gets its controls for making a move from here.
import type { APISelectMenuOption } from 'discord.js';
import { type Card, cardLabel } from '../../engine/cards.ts';
import { formatMove } from '../../engine/notation.ts';
import { columnOf, stackOf, type View } from '../../engine/position.ts';
import { type CardMove, isShift, type Move, sameMove } from '../../engine/rules.ts';
import type { BoardView, GameView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { moveLabel } from '../message/moves.ts';
import {
  BUTTONS_IN_A_ROW,
  type Button,
  type ButtonTone,
  button,
  buttonRows,
  type ControlRow,
  chunks,
  menuRow,
} from '../message/post.ts';
import { buttonLines } from './phone.ts';

/** Each kind of board gives its move controls ids of its own. */
export interface MoveIds {
  move(move: Move): string;
  readonly autoplay?: string;
  /** A board without these has a button for each whole move, and no menus. */
  readonly picking?: PickingIds;
}

interface PickingIds {
  pick(card: Card): string;
  readonly moveMenu: string;
  readonly pickMenu: string;
  /** This shows the board again, with no card picked. */
  readonly board: string;
}

type Movable = Pick<BoardView, 'table' | 'choices'> & Partial<BoardView>;

/**
 * Marks are what a tap has pointed out on the board. They are not stored, so they last until the next tap.
 */
export interface Marks {
  readonly picked?: Card;
  readonly hint?: Move;
  /** A hint has found that the game could still be won after this many moves. */
  readonly rescue?: number;
  /** Go back has found nowhere to go. */
  readonly isHopeless?: boolean;
}

export interface MoveControls extends Marks {
  readonly board: Movable;
  readonly ids: MoveIds;
  /** A compact board has buttons alone, with no menus. */
  readonly compact?: boolean;
  /** These buttons come after the moves, and before any shifts. */
  readonly extras?: readonly (Button | false | undefined)[];
}

/**
 * A small phone shows this many move buttons on one line. A row of five would wrap, and leave a gap before
 * the next.
 */
export const BUTTONS_ON_A_LINE = 3;
/** One of a message's five rows is left for the board's own buttons. */
const ROWS = 4;

const cardMovesIn = (moves: readonly Move[] = []): CardMove[] => moves.filter((move) => move !== 'deal');

const cardsIn = (moves: readonly Move[]): Card[] => [...new Set(cardMovesIn(moves).map(({ card }) => card))];

/**
 * Gives the King's shifts to offer. A shift only changes where the reserve will land, so a lost game offers
 * none.
 */
export const shiftsOf = ({ choices, table, lost }: Movable): CardMove[] =>
  lost ? [] : cardMovesIn(choices).filter((move) => isShift(table.view, move));

/** Gives the move to preview for a picked card, or nothing if the player has to choose between columns. */
export function onlyMoveOf(board: Movable, card: Card): CardMove | undefined {
  const [move, other] = cardMovesIn(board.choices).filter((each) => each.card === card);
  return other ? undefined : (move ?? movesOf(board, card)[0]);
}

export const movesOf = ({ legal }: Movable, card?: Card): CardMove[] =>
  cardMovesIn(legal).filter((move) => move.card === card);

export const canGoBack = ({ moveCount, grade }: Pick<GameView, 'moveCount' | 'grade'>): boolean =>
  moveCount > 0 && grade.verdict !== 'unwinnable';

export const isAmong = (move: Move, moves: readonly Move[] = []): boolean =>
  moves.some((each) => sameMove(each, move));

/**
 * Makes a move's button. A move that was tried says so and keeps its colour, since it may still win. Only one
 * that was seen to lose turns grey.
 */
function moveButton(words: Words, { board, ids, hint }: MoveControls, move: Move, tone: ButtonTone): Button {
  const plain = moveLabel(words, move);
  const label = isAmong(move, board.tried) ? words.board.buttons.tried({ label: plain }) : plain;
  if (hint && sameMove(hint, move)) return button(`${label} 💡`, ids.move(move), 'good');
  if (isAmong(move, board.losing)) return button(`${label} 🔒`, ids.move(move));
  return button(label, ids.move(move), tone);
}

function cardButtons(words: Words, controls: MoveControls, all: readonly Move[], tone: ButtonTone): Button[] {
  const { board, ids, hint } = controls;
  return cardsIn(all).flatMap((card) => {
    if (hint && hint !== 'deal' && hint.card === card) return moveButton(words, controls, hint, tone);
    const moves = cardMovesIn(all).filter((move) => move.card === card);
    const wasTried = cardsIn(board.tried ?? []).includes(card);
    return ids.picking && moves.length > 1 && !wasTried
      ? button(`${cardLabel(card)} → …`, ids.picking.pick(card), tone)
      : moves.map((move) => moveButton(words, controls, move, tone));
  });
}

/**
 * Orders the buttons: new moves first, then the tried ones, and last those seen to lose. So a player who
 * always taps the first button does not go in circles.
 */
function playButtons(words: Words, controls: MoveControls): Button[] {
  const { board, hint } = controls;
  const { choices, tried = [], losing = [] } = board;
  const isPlay = (move: Move): boolean => !isShift(board.table.view, move);
  // A hinted King has only one button, however many of his columns were tried.
  const isHinted = (move: Move): boolean => !!hint && cardsIn([move])[0] === cardsIn([hint])[0];
  const marked = tried.filter((move) => isPlay(move) && !isHinted(move));
  const fresh = choices.filter((move) => isPlay(move) && !isAmong(move, marked));
  const reserveTone = cardMovesIn(choices).some(isPlay) ? 'plain' : 'main';
  const buttonFor = (move: Move): Button =>
    moveButton(words, controls, move, move === 'deal' ? reserveTone : 'main');
  return [
    ...cardButtons(words, controls, fresh, 'main'),
    ...fresh.filter((move) => move === 'deal').map(buttonFor),
    ...marked.filter((move) => !isAmong(move, losing)).map(buttonFor),
    ...marked.filter((move) => isAmong(move, losing)).map(buttonFor),
  ];
}

/**
 * Makes Finish, or the button that plays the sure moves. Green marks the one best thing to do, so it is grey
 * beside a hint.
 */
function autoplayButton(
  { board: { buttons } }: Words,
  { board, ids, hint, rescue }: MoveControls,
): Button | undefined {
  if (!board.autoplay || !ids.autoplay) return undefined;
  const { kind, count } = board.autoplay;
  const label = kind === 'finish' ? buttons.finish : buttons.sure({ count });
  return button(label, ids.autoplay, hint || rescue !== undefined ? 'plain' : 'good');
}

function cardOption({ board: { menus } }: Words, view: View, card: Card, picked?: Card): APISelectMenuOption {
  return {
    label: menus.card({ card: cardLabel(card), column: columnOf(view, card) + 1 }),
    description: menus.cardAndLoad({ card, load: stackOf(view, card).length - 1 }),
    value: card,
    default: card === picked,
  };
}

function columnOption({ board: { menus } }: Words, view: View, move: CardMove): APISelectMenuOption {
  const card = view.columns[move.to]?.up.at(-1);
  return {
    label: menus.column({ column: move.to + 1 }),
    description: card ? menus.onto({ card }) : menus.empty,
    value: formatMove(move),
  };
}

function buttonsOf(words: Words, controls: MoveControls): Button[] {
  const { board, ids, picked, extras = [] } = controls;
  if (picked && ids.picking) {
    const only = onlyMoveOf(board, picked);
    const moves = only ? [only] : cardMovesIn(board.choices).filter(({ card }) => card === picked);
    return [
      ...moves.map((move) => moveButton(words, controls, move, 'main')),
      button(words.common.back, ids.picking.board),
    ];
  }
  return [
    ...playButtons(words, controls),
    autoplayButton(words, controls),
    ...extras,
    ...cardButtons(words, controls, shiftsOf(board), 'plain'),
  ].filter((each) => !!each);
}

function menusOf(words: Words, { board, picked }: MoveControls, ids: PickingIds): ControlRow[] {
  const { view } = board.table;
  const { menus } = words.board;
  const cards = cardsIn(board.legal ?? []).map((card) => cardOption(words, view, card, picked));
  // A lost board has no menu, since the reason for the loss needs that room on a phone.
  if (cards.length === 0 || (board.lost && !picked)) return [];
  const cardMenu = menuRow(menus.pickCard, ids.pickMenu, cards);
  if (!picked) return [cardMenu];
  const columns = movesOf(board, picked).map((move) => columnOption(words, view, move));
  return [cardMenu, menuRow(menus.pickColumnFor({ card: cardLabel(picked) }), ids.moveMenu, columns)];
}

/**
 * Lays out the moves of any kind of board. Each row of buttons fits on one line of a phone, unless that would
 * take more rows than are left.
 */
export function moveRows(words: Words, controls: MoveControls): ControlRow[] {
  const { picking } = controls.ids;
  const menus = picking && !controls.compact ? menusOf(words, controls, picking) : [];
  const rows = ROWS - menus.length;
  const buttons = buttonsOf(words, controls).slice(0, rows * BUTTONS_IN_A_ROW);
  const short = buttonLines(buttons, BUTTONS_ON_A_LINE);
  const lines = short.length <= rows ? short : chunks(buttons, Math.ceil(buttons.length / rows));
  return [...lines.flatMap((line) => buttonRows(...line)), ...menus];
}
