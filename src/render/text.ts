import type { Card } from '../engine/cards.ts';
import { columnOf, isWon, type View, type ViewColumn } from '../engine/position.ts';
import { cardMoves, legalMoves, movableCards } from '../engine/rules.ts';
import type { Scene } from './scene.ts';
import { lastOf, type Sequence, sequencesOf } from './sequences.ts';
import { cardName, cardText, rankName, SUIT_NAMES } from './words.ts';

const WON = 'All four suits are lifted. The game is won.';

/** A column from its base to its uncovered card. Three or more cards in sequence are told by their ends. */
function tellColumn(
  { down, up }: ViewColumn,
  tellCard: (card: Card) => string,
  tellSequence: (sequence: Sequence) => string,
): string {
  const parts = sequencesOf(up).flatMap((cards) =>
    cards.length > 2 ? tellSequence(cards) : cards.map(tellCard),
  );
  if (down > 0) parts.unshift(`${down} face down`);
  return parts.join(', ') || 'empty';
}

function tellRest(view: View): string {
  const reserve = view.reserve > 0 ? `Reserve: ${view.reserve} cards.` : 'Reserve dealt.';
  const lifted = view.lifted.map((suit) => SUIT_NAMES[suit]).join(', ') || 'none';
  return `${reserve} Lifted: ${lifted}.${legalMoves(view).length === 0 ? ' No moves left.' : ''}`;
}

/** `Queen down to 9 of hearts`. */
const sequenceName = (cards: Sequence): string => `${rankName(cards[0])} down to ${cardName(lastOf(cards))}`;

/** The whole visible position in words, within the 1,024 characters that Discord allows an image. */
export function altText(view: View): string {
  if (isWon(view)) return `A golden scorpion in a ring of all 52 cards. ${WON}`;
  const columns = view.columns.map(
    (column, index) => `Column ${index + 1}: ${tellColumn(column, cardName, sequenceName)}.`,
  );
  return ['Scorpion board, uncovered cards last.', ...columns, tellRest(view)].join(' ');
}

/** The position as Discord markdown, one line a column. */
export function boardText({ view, frozen, lock = [] }: Scene): string {
  if (isWon(view)) return WON;
  const movable = frozen ? [] : movableCards(view);
  const label = (card: Card): string => (movable.includes(card) ? `**${cardText(card)}**` : cardText(card));
  const sequenceLabel = (cards: Sequence): string => `${label(cards[0])} down to ${label(lastOf(cards))}`;
  const lines = view.columns.map(
    (column, index) => `\`Column ${index + 1}:\` ${tellColumn(column, label, sequenceLabel)}`,
  );
  lines.push('The last card in each line is the uncovered one.', tellRest(view));

  const locked = lock.filter((card) => columnOf(view, card) >= 0);
  if (locked.length > 0) lines.push(`Locked: ${locked.map(cardText).join(', ')}.`);

  // A screen reader does not speak bold type, so the moves are also spelled out.
  const moves = cardMoves(view);
  const offers = movable.map((card) => {
    const columns = moves.filter((move) => move.card === card).map(({ to }) => to + 1);
    return `${cardText(card)} to column ${columns.join(' or ')}`;
  });
  if (offers.length > 0) lines.push(`Can move: ${offers.join(', ')}.`);
  return lines.join('\n');
}
