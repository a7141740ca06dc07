// The controls for making a move, on any kind of board.
import type { APISelectMenuOption } from 'discord.js';
import { type Card, cardLabel, isKing } from '../../engine/cards.ts';
import { formatMove } from '../../engine/notation.ts';
import { columnOf, stackOf, type View } from '../../engine/position.ts';
import type { CardMove, Move } from '../../engine/rules.ts';
import type { BoardView } from '../../play/index.ts';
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

/** The ids that a kind of board gives its move controls. */
export interface MoveIds {
  move(move: Move): string;
  readonly autoplay?: string;
  /** A board without these has a button for each whole move, and no menus. */
  readonly picking?: PickingIds;
  /** Given this, a lock is offered its way back. */
  rewind?(cursor: number): string;
}

interface PickingIds {
  pick(card: Card): string;
  readonly moveMenu: string;
  readonly pickMenu: string;
  /** This shows the board again, with no card picked. */
  readonly board: string;
}

type Movable = Pick<BoardView, 'table' | 'choices'> & Partial<BoardView>;

/** What the player is looking at, which lives in the message alone. */
export interface Marks {
  readonly picked?: Card;
  readonly hint?: Move;
  readonly mistake?: Move;
  /** The cursor of the last position that a hint found winnable. */
  readonly rescue?: number;
}

export interface MoveControls extends Marks {
  readonly board: Movable;
  readonly ids: MoveIds;
  /** A compact board has buttons alone, with no menus. */
  readonly compact?: boolean;
  /** These follow the cards. */
  readonly extras?: readonly (Button | false | undefined)[];
}

/** What a small phone shows on one line. A row of five would take two, and leave a gap before the next. */
const BUTTONS_ON_A_LINE = 3;
/** One of a message's five rows is left for the board's own buttons. */
const ROWS = 4;

const cardMovesIn = (moves: readonly Move[] = []): CardMove[] => moves.filter((move) => move !== 'deal');

const cardsOf = ({ choices }: Movable): Card[] => [...new Set(cardMovesIn(choices).map(({ card }) => card))];

export const movesOf = ({ legal }: Movable, card?: Card): CardMove[] =>
  cardMovesIn(legal).filter((move) => move.card === card);

const moveButton = (words: Words, ids: MoveIds, move: Move, tone: ButtonTone = 'main'): Button =>
  button(moveLabel(words, move), ids.move(move), tone);

const hintButton = (words: Words, ids: MoveIds, hint: Move): Button =>
  button(`${moveLabel(words, hint)} 💡`, ids.move(hint), 'good');

function cardButtons(words: Words, { board, ids, hint }: MoveControls, card: Card): Button[] {
  if (hint && hint !== 'deal' && hint.card === card) return [hintButton(words, ids, hint)];
  const moves = cardMovesIn(board.choices).filter((move) => move.card === card);
  return ids.picking && moves.length > 1
    ? [button(`${cardLabel(card)} → …`, ids.picking.pick(card), 'main')]
    : moves.map((move) => moveButton(words, ids, move));
}

function reserveButton(words: Words, { board: { choices }, ids, hint }: MoveControls): Button | false {
  if (hint === 'deal') return hintButton(words, ids, hint);
  return choices.includes('deal') && moveButton(words, ids, 'deal', choices.length === 1 ? 'main' : 'plain');
}

/** Green marks the one best thing to do, so it gives way to a hint. */
export function autoplayButton(
  { board: { buttons } }: Words,
  { board, ids, hint, rescue }: MoveControls,
): Button | undefined {
  if (!board.autoplay || !ids.autoplay) return undefined;
  const { kind, count } = board.autoplay;
  const label = kind === 'finish' ? buttons.finish : buttons.sure({ count });
  return button(label, ids.autoplay, hint || rescue !== undefined ? 'plain' : 'good');
}

export function wayBackButton(
  words: Words,
  { board: { lost, moveCount = 0 }, ids, rescue }: MoveControls,
): Button | undefined {
  if (lost?.wayBack === undefined || !ids.rewind || rescue !== undefined) return undefined;
  return button(
    words.board.buttons.goBack({ count: moveCount - lost.wayBack }),
    ids.rewind(lost.wayBack),
    'good',
  );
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
  const { board, ids, picked, compact, extras = [] } = controls;
  if (picked && ids.picking && (compact || isKing(picked))) {
    const columns = movesOf(board, picked).map((move) => moveButton(words, ids, move));
    return [...columns, button(words.common.back, ids.picking.board)];
  }
  return [
    ...cardsOf(board).flatMap((card) => cardButtons(words, controls, card)),
    reserveButton(words, controls),
    autoplayButton(words, controls),
    wayBackButton(words, controls),
    ...extras,
  ].filter((each) => !!each);
}

function menusOf(words: Words, { board, picked }: MoveControls, ids: PickingIds): ControlRow[] {
  const { view } = board.table;
  const { menus } = words.board;
  const cards = cardsOf(board).map((card) => cardOption(words, view, card, picked));
  // The reason for a lock needs the room, and no move is worth a preview there.
  if (cards.length === 0 || (board.lost && !picked)) return [];
  const cardMenu = menuRow(menus.pickCard, ids.pickMenu, cards);
  if (!picked) return [cardMenu];
  const columns = movesOf(board, picked).map((move) => columnOption(words, view, move));
  return [cardMenu, menuRow(menus.pickColumnFor({ card: cardLabel(picked) }), ids.moveMenu, columns)];
}

/** Lays out the moves of any kind of board, in rows as short as leave room for the rest. */
export function moveRows(words: Words, controls: MoveControls): ControlRow[] {
  const { picking } = controls.ids;
  const menus = picking && !controls.compact ? menusOf(words, controls, picking) : [];
  const rows = ROWS - menus.length;
  const buttons = buttonsOf(words, controls).slice(0, rows * BUTTONS_IN_A_ROW);
  const width = Math.max(BUTTONS_ON_A_LINE, Math.ceil(buttons.length / rows));
  return [...chunks(buttons, width).flatMap((line) => buttonRows(...line)), ...menus];
}
