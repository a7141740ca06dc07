// The controls for making a move, on any kind of board.

import type { APISelectMenuOption } from 'discord.js';
import { type Card, cardLabel } from '../../engine/cards.ts';
import { formatMove } from '../../engine/notation.ts';
import { columnOf, stackOf, type View } from '../../engine/position.ts';
import type { CardMove, Move } from '../../engine/rules.ts';
import type { BoardView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { moveLabel } from '../message/moves.ts';
import { type Button, button, buttonRows, type ControlRow, menuRow } from '../message/post.ts';

/** The ids that a kind of board gives its move controls. */
export interface MoveIds {
  move(move: Move): string;
  pick(card: Card): string;
  readonly moveMenu: string;
  readonly pickMenu: string;
  readonly autoplay: string;
  /** Shows the board again, with no card picked. */
  readonly board: string;
}

/** What the player is looking at, which lives in the message alone. */
export interface Marks {
  readonly picked?: Card;
  readonly hint?: Move;
  /** The cursor that Rescue would go back to. */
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

/** Two rows, beside the two menus and the bottom row. */
const ROOM_BESIDE_MENUS = 10;

const cardMovesOf = ({ legal }: BoardView): CardMove[] => legal.filter((move) => move !== 'deal');

export const movesOf = (board: BoardView, card?: Card): CardMove[] =>
  cardMovesOf(board).filter((move) => move.card === card);

function cardButton(words: Words, { board, ids, hint }: MoveControls, card: Card): Button {
  if (hint && hint !== 'deal' && hint.card === card)
    return button(`${moveLabel(words, hint)} 💡`, ids.move(hint), 'good');
  const [move, other] = movesOf(board, card);
  if (move && !other) return button(moveLabel(words, move), ids.move(move), 'main');
  return button(`${cardLabel(card)} → …`, ids.pick(card), 'main');
}

function reserveButton(words: Words, { board, ids, hint }: MoveControls): Button | undefined {
  if (!board.legal.includes('deal')) return undefined;
  const label = words.cards.dealReserve;
  if (hint === 'deal') return button(`${label} 💡`, ids.move('deal'), 'good');
  return button(label, ids.move('deal'), board.legal.length === 1 ? 'main' : 'plain');
}

/** Green is for what cannot lose. Before the reserve, dealing first may be the win. */
export function autoplayButton(
  { board: { buttons } }: Words,
  { board, ids, hint, rescue }: Omit<MoveControls, 'compact'>,
): Button | undefined {
  if (!board.autoplay) return undefined;
  const { kind, count } = board.autoplay;
  const label = kind === 'finish' ? buttons.finish : buttons[kind]({ count });
  return button(label, ids.autoplay, kind === 'series' || hint || rescue !== undefined ? 'plain' : 'good');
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

/** With no column menu, a King's columns take the place of the cards. */
const columnButtons = (words: Words, { board, ids, picked }: MoveControls): ControlRow[] =>
  buttonRows(
    ...movesOf(board, picked).map((move) => button(moveLabel(words, move), ids.move(move), 'main')),
    button(words.common.back, ids.board),
  );

/** They leave one row free. */
export function moveRows(words: Words, controls: MoveControls): ControlRow[] {
  const { board, ids, picked, hint, extras = [] } = controls;
  const { view } = board.table;
  const { menus } = words.board;
  const cards = [...new Set(cardMovesOf(board).map(({ card }) => card))];
  const others = [reserveButton(words, controls), autoplayButton(words, controls), ...extras].filter(
    (each) => !!each,
  );
  const buttonsFor = (shown: readonly Card[]): ControlRow[] =>
    buttonRows(...shown.map((card) => cardButton(words, controls, card)), ...others);
  if (controls.compact) return picked ? columnButtons(words, controls) : buttonsFor(cards);

  // On the rare board with more than fits, the last cards are in the menu alone, unless one is the hint.
  const isHinted = (card: Card): number => Number(hint !== 'deal' && hint?.card === card);
  const kept = cards
    .toSorted((a, b) => isHinted(b) - isHinted(a))
    .slice(0, ROOM_BESIDE_MENUS - others.length);
  return [
    ...buttonsFor(cards.filter((card) => kept.includes(card))),
    menuRow(
      menus.pickCard,
      ids.pickMenu,
      cards.map((card) => cardOption(words, view, card, picked)),
    ),
    menuRow(
      picked ? menus.pickColumnFor({ card: cardLabel(picked) }) : menus.pickColumn,
      ids.moveMenu,
      movesOf(board, picked).map((move) => columnOption(words, view, move)),
    ),
  ];
}
