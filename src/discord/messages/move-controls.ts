// The controls for making a move. The menus and the bottom row are always there, so that nothing jumps.
import type { APISelectMenuOption } from 'discord.js';
import { autoplay } from '../../engine/autoplay.ts';
import { type Card, cardLabel } from '../../engine/cards.ts';
import { formatMove } from '../../engine/notation.ts';
import { columnOf, stackOf, type View } from '../../engine/position.ts';
import { type CardMove, cardMoves, type Move, movableCards } from '../../engine/rules.ts';
import type { Game } from '../../play/records.ts';
import { cardName } from '../../render/words.ts';
import { buttonId, menuId } from '../transport/custom-id.ts';
import { type Button, button, buttonRows, menuRow, type Row } from '../transport/post.ts';
import type { Table } from './table.ts';
import { moveLabel, plural } from './words.ts';

/** What the player is looking at, which lives in the message alone. */
export interface Attention {
  readonly picked?: Card;
  readonly hint?: Move;
  /** The cursor that Rescue would go back to. */
  readonly rescue?: number;
}

const CARD_BUTTONS = 10;

export const movesOf = (view: View, card?: Card): CardMove[] =>
  cardMoves(view).filter((move) => move.card === card);

const moveId = ({ id, revision }: Game, move: Move): string =>
  buttonId('move', { id, revision, move: formatMove(move) });

function cardButton(game: Game, view: View, card: Card, { hint }: Attention): Button {
  if (hint && hint !== 'deal' && hint.card === card)
    return button(`${moveLabel(hint)} 💡`, moveId(game, hint), 'good');
  const [move, other] = movesOf(view, card);
  if (move && !other) return button(moveLabel(move), moveId(game, move), 'main');
  return button(`${cardLabel(card)} → …`, buttonId('pick', { ...game, card }), 'main');
}

function autoplayButton(game: Game, { position }: Table, { hint }: Attention): Button | undefined {
  const offer = autoplay(position);
  const label = offer?.kind === 'finish' ? 'Finish' : `Play ${offer?.moves.length} forced moves`;
  return offer && button(label, buttonId('autoplay', game), hint ? 'plain' : 'good');
}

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

/** `first` takes the place of the reserve's button. */
export function actionRow(game: Game, view: View, { hint, rescue }: Attention, first?: Button): Row[] {
  const { cursor, moves } = game.history;
  const style =
    hint === 'deal' ? 'good' : cardMoves(view).length === 0 && view.reserve > 0 ? 'main' : 'plain';
  return buttonRows(
    first ??
      button(
        hint === 'deal' ? 'Deal reserve 💡' : 'Deal reserve',
        moveId(game, 'deal'),
        style,
        view.reserve > 0,
      ),
    button('Undo', buttonId('undo', game), 'plain', cursor > 0),
    button('Redo', buttonId('redo', game), 'plain', cursor < moves.length),
    rescue === undefined
      ? button('Hint', buttonId('hint', { ...game, agreed: false }))
      : button('Rescue', buttonId('rescue', { ...game, cursor: rescue }), 'good'),
    button('More', buttonId('more', game)),
  );
}

export function moveControls(game: Game, table: Table, attention: Attention): Row[] {
  const { view } = table;
  const { picked } = attention;
  const cards = movableCards(view);
  const auto = autoplayButton(game, table, attention);
  // Beside ten cards only Finish can be on offer, and by then the reserve's button has no use.
  const isFull = cards.length === CARD_BUTTONS;
  return [
    ...buttonRows(
      ...cards.map((card) => cardButton(game, view, card, attention)),
      cards.length === 0 && button('No card can move', buttonId('board', game), 'plain', false),
      !isFull && auto,
    ),
    menuRow(
      'Or pick a card to preview its move',
      menuId('pick', game),
      cards.map((card) => cardOption(view, card, picked)),
    ),
    menuRow(
      picked ? `Move ${cardLabel(picked)} to column…` : 'Then pick its column',
      menuId('move', game),
      movesOf(view, picked).map((move) => columnOption(view, move)),
    ),
    ...actionRow(game, view, attention, isFull ? auto : undefined),
  ];
}
