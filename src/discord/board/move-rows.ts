// The controls for making a move. The bottom row never changes, and is short enough for a small phone.
import type { APISelectMenuOption } from 'discord.js';
import { type Card, cardLabel } from '../../engine/cards.ts';
import { formatMove } from '../../engine/notation.ts';
import { columnOf, stackOf, type View } from '../../engine/position.ts';
import type { CardMove, Move } from '../../engine/rules.ts';
import type { GameRef, GameView } from '../../play/index.ts';
import { cardName } from '../../render/words.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import { type Button, button, buttonRows, type ControlRow, menuRow } from '../transport/post.ts';
import { moveLabel, plural } from '../words.ts';

/** What the player is looking at, which lives in the message alone. */
export interface Marks {
  readonly picked?: Card;
  readonly hint?: Move;
  /** The cursor that Rescue would go back to. */
  readonly rescue?: number;
}

/** Two rows, beside the two menus and the bottom row. */
const ROOM_BESIDE_MENUS = 10;

const cardMovesOf = ({ legal }: GameView): CardMove[] => legal.filter((move) => move !== 'deal');

export const movesOf = (game: GameView, card?: Card): CardMove[] =>
  cardMovesOf(game).filter((move) => move.card === card);

const moveId = ({ id, revision }: GameRef, move: Move): string =>
  buttonId('move', { id, revision, move: formatMove(move) });

function cardButton(game: GameView, card: Card, { hint }: Marks): Button {
  if (hint && hint !== 'deal' && hint.card === card)
    return button(`${moveLabel(hint)} 💡`, moveId(game, hint), 'good');
  const [move, other] = movesOf(game, card);
  if (move && !other) return button(moveLabel(move), moveId(game, move), 'main');
  return button(`${cardLabel(card)} → …`, buttonId('pick', { ...game, card }), 'main');
}

function reserveButton(game: GameView, { hint }: Marks): Button | undefined {
  if (!game.legal.includes('deal')) return undefined;
  if (hint === 'deal') return button('Deal reserve 💡', moveId(game, 'deal'), 'good');
  return button('Deal reserve', moveId(game, 'deal'), game.legal.length === 1 ? 'main' : 'plain');
}

/** Green is for what cannot lose. Before the reserve, dealing first may be the win. */
export function autoplayButton(game: GameView, { hint, rescue }: Marks = {}): Button | undefined {
  if (!game.autoplay) return undefined;
  const { kind, count } = game.autoplay;
  const label = {
    finish: 'Finish',
    sure: `Play ${count} sure moves`,
    series: `Play ${count} without dealing`,
  }[kind];
  return button(
    label,
    buttonId('autoplay', game),
    kind === 'series' || hint || rescue !== undefined ? 'plain' : 'good',
  );
}

export const rescueButton = (game: GameView, { rescue }: Marks): Button | false =>
  rescue !== undefined && button('Rescue', buttonId('rescue', { ...game, cursor: rescue }), 'good');

function cardOption(view: View, card: Card, picked?: Card): APISelectMenuOption {
  const load = stackOf(view, card).length - 1;
  return {
    label: `${cardLabel(card)} from column ${columnOf(view, card) + 1}`,
    description: cardName(card) + (load > 0 ? `, carrying ${plural(load, 'card')}` : ''),
    value: card,
    default: card === picked,
  };
}

function columnOption(view: View, move: CardMove): APISelectMenuOption {
  const target = view.columns[move.to]?.up.at(-1);
  return {
    label: `Column ${move.to + 1}`,
    description: target ? `Onto the ${cardName(target)}` : 'Empty',
    value: formatMove(move),
  };
}

export const bottomRow = (game: GameView): ControlRow[] =>
  buttonRows(
    button('Undo', buttonId('undo', game), 'plain', game.moveCount > 0),
    button('Redo', buttonId('redo', game), 'plain', game.canRedo),
    button('Hint', buttonId('hint', { ...game, agreed: false })),
    button('More', buttonId('more', game)),
  );

/** With no column menu, a King's columns take the place of the cards. */
const columnButtons = (game: GameView, card: Card): ControlRow[] =>
  buttonRows(
    ...movesOf(game, card).map((move) => button(moveLabel(move), moveId(game, move), 'main')),
    button('Back', buttonId('board', game)),
  );

export function moveRows(game: GameView, marks: Marks): ControlRow[] {
  const { view } = game.table;
  const { picked, hint } = marks;
  const cards = [...new Set(cardMovesOf(game).map(({ card }) => card))];
  const others = [reserveButton(game, marks), autoplayButton(game, marks), rescueButton(game, marks)].filter(
    (each) => !!each,
  );
  const buttonsFor = (shown: readonly Card[]): ControlRow[] =>
    buttonRows(...shown.map((card) => cardButton(game, card, marks)), ...others);
  if (game.viewer.preferences.compact)
    return [...(picked ? columnButtons(game, picked) : buttonsFor(cards)), ...bottomRow(game)];

  // On the rare board with more than fits, the last cards are in the menu alone, unless one is the hint.
  const isHinted = (card: Card): number => Number(hint !== 'deal' && hint?.card === card);
  const kept = cards
    .toSorted((a, b) => isHinted(b) - isHinted(a))
    .slice(0, ROOM_BESIDE_MENUS - others.length);
  return [
    ...buttonsFor(cards.filter((card) => kept.includes(card))),
    menuRow(
      'Or pick a card to preview its move',
      menuId('pick', game),
      cards.map((card) => cardOption(view, card, picked)),
    ),
    menuRow(
      picked ? `Move ${cardLabel(picked)} to column…` : 'Then pick its column',
      menuId('move', game),
      movesOf(game, picked).map((move) => columnOption(view, move)),
    ),
    ...bottomRow(game),
  ];
}
