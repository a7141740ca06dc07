// The controls for making a move, on any kind of board.
import type { APISelectMenuOption } from 'discord.js';
import { type Card, cardLabel, isKing } from '../../engine/cards.ts';
import { formatMove } from '../../engine/notation.ts';
import { columnOf, stackOf, type View } from '../../engine/position.ts';
import type { CardMove, Move } from '../../engine/rules.ts';
import type { BoardView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { moveLabel } from '../message/moves.ts';
import { type Button, button, buttonRows, type ControlRow, chunks, menuRow } from '../message/post.ts';

/** The ids that a kind of board gives its move controls. */
export interface MoveIds {
  move(move: Move): string;
  pick(card: Card): string;
  readonly moveMenu: string;
  readonly pickMenu: string;
  readonly autoplay: string;
  /** Shows the board again, with no card picked. */
  readonly board: string;
  /** Given this, a lock is offered its way back. */
  rewind?(cursor: number): string;
}

/** What the player is looking at, which lives in the message alone. */
export interface Marks {
  readonly picked?: Card;
  readonly hint?: Move;
  readonly mistake?: Move;
  /** The cursor of the last position that a hint found winnable. */
  readonly rescue?: number;
}

export interface MoveControls extends Marks {
  readonly board: BoardView;
  readonly ids: MoveIds;
  /** Buttons alone, with no menus. */
  readonly compact: boolean;
  /** These follow the cards. */
  readonly extras?: readonly (Button | false | undefined)[];
}

/** What a small phone shows on one line. A row of five would take two, and leave a gap before the next. */
const BUTTONS_ON_A_LINE = 3;
/** Two rows, beside both menus and the bottom row. It is also the most cards that can ever move. */
const ROOM_BESIDE_MENUS = 10;

const cardMovesOf = ({ legal }: BoardView): CardMove[] => legal.filter((move) => move !== 'deal');

const cardsOf = (board: BoardView): Card[] => [...new Set(cardMovesOf(board).map(({ card }) => card))];

export const movesOf = (board: BoardView, card?: Card): CardMove[] =>
  cardMovesOf(board).filter((move) => move.card === card);

function cardButton(words: Words, { board, ids, hint }: MoveControls, card: Card): Button {
  if (hint && hint !== 'deal' && hint.card === card)
    return button(`${moveLabel(words, hint)} 💡`, ids.move(hint), 'good');
  const [move, other] = movesOf(board, card);
  // Once the reserve is dealt, it makes no difference which empty column a King takes.
  if (move && (!other || board.table.view.reserve === 0))
    return button(moveLabel(words, move), ids.move(move), 'main');
  return button(`${cardLabel(card)} → …`, ids.pick(card), 'main');
}

function reserveButton(words: Words, { board, ids, hint }: MoveControls): Button | undefined {
  if (!board.legal.includes('deal')) return undefined;
  const label = words.cards.dealReserve;
  if (hint === 'deal') return button(`${label} 💡`, ids.move('deal'), 'good');
  return button(label, ids.move('deal'), board.legal.length === 1 ? 'main' : 'plain');
}

/** Green marks the one best thing to do, so it gives way to a hint. */
export function autoplayButton(
  { board: { buttons } }: Words,
  { board, ids, hint, rescue }: Omit<MoveControls, 'compact'>,
): Button | undefined {
  if (!board.autoplay) return undefined;
  const { kind, count } = board.autoplay;
  const label = kind === 'finish' ? buttons.finish : buttons.sure({ count });
  return button(label, ids.autoplay, hint || rescue !== undefined ? 'plain' : 'good');
}

export function wayBackButton(
  words: Words,
  { board: { lost, moveCount }, ids, rescue }: Omit<MoveControls, 'compact'>,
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
  if (picked && (compact || isKing(picked))) {
    const columns = movesOf(board, picked).map((move) =>
      button(moveLabel(words, move), ids.move(move), 'main'),
    );
    return [...columns, button(words.common.back, ids.board)];
  }
  return [
    ...cardsOf(board).map((card) => cardButton(words, controls, card)),
    reserveButton(words, controls),
    autoplayButton(words, controls),
    wayBackButton(words, controls),
    ...extras,
  ].filter((each) => !!each);
}

function menusOf(words: Words, { board, ids, picked }: MoveControls): ControlRow[] {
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

/** They take four rows at most, which leaves one free. */
export function moveRows(words: Words, controls: MoveControls): ControlRow[] {
  const menus = controls.compact ? [] : menusOf(words, controls);
  const buttons = buttonsOf(words, controls).slice(0, menus.length > 1 ? ROOM_BESIDE_MENUS : undefined);
  const short = chunks(buttons, BUTTONS_ON_A_LINE).flatMap((line) => buttonRows(...line));
  return [...(short.length + menus.length <= 4 ? short : buttonRows(...buttons)), ...menus];
}
