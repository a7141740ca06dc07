import type { Card } from '../engine/cards.ts';
import { columnOf, isWon, type ViewColumn } from '../engine/position.ts';
import { cardMoves, legalMoves, movableCards } from '../engine/rules.ts';
import type { Words } from '../words/index.ts';
import { cardText } from './card-text.ts';
import type { Scene } from './scene.ts';
import { lastOf, sequencesOf } from './sequences.ts';

/** A column from its base to its uncovered card. Three or more cards in sequence are told by their ends. */
function partsOf(
  { picture }: Words,
  { down, up }: ViewColumn,
  tellCard: (card: Card) => string,
  tellSequence: (high: Card, low: Card) => string,
): string[] {
  const parts = sequencesOf(up).flatMap((cards) =>
    cards.length > 2 ? tellSequence(cards[0], lastOf(cards)) : cards.map(tellCard),
  );
  if (down > 0) parts.unshift(picture.faceDown({ count: down }));
  return parts.length > 0 ? parts : [picture.empty];
}

function tellRest({ picture }: Words, { view, isPreview, stars }: Scene): string {
  const rest = [picture.reserve({ count: view.reserve }), picture.lifted({ suits: view.lifted })];
  if (legalMoves(view).length === 0 && !isPreview) rest.push(picture.noMoves);
  if (stars !== undefined) rest.push(picture.starsInReach({ count: stars }));
  return rest.join(' ');
}

/** The whole visible position in words, within the 1,024 characters that Discord allows an image. */
export function altText(words: Words, scene: Scene): string {
  const { view } = scene;
  const { picture, cards } = words;
  if (isWon(view)) return picture.won;
  const columns = view.columns.map((column, index) =>
    picture.altColumn({
      column: index + 1,
      parts: partsOf(
        words,
        column,
        (card) => cards.name({ card }),
        (high, low) => picture.altSequence({ high, low }),
      ),
    }),
  );
  return [picture.altBoard, ...columns, tellRest(words, scene)].join(' ');
}

/** The position as Discord markdown, one line a column. */
export function boardText(words: Words, scene: Scene): string {
  const { view, frozen, isPreview, lock = [], revealed = [] } = scene;
  const { picture } = words;
  if (isWon(view)) return picture.won;
  const movable = frozen || isPreview ? [] : movableCards(view);
  const label = (card: Card): string => (movable.includes(card) ? `**${cardText(card)}**` : cardText(card));
  const sequence = (high: Card, low: Card): string =>
    picture.sequence({ high: label(high), low: label(low) });
  const lines = view.columns.map((column, index) =>
    picture.column({ column: index + 1, parts: partsOf(words, column, label, sequence) }),
  );
  lines.push(picture.order, tellRest(words, scene));

  revealed.forEach((down, index) => {
    const cards = down.flatMap((card) => (card ? cardText(card) : []));
    if (cards.length > 0) lines.push(picture.revealed({ column: index + 1, cards }));
  });
  const locked = lock.filter((card) => columnOf(view, card) >= 0);
  if (locked.length > 0) lines.push(picture.locked({ cards: locked.map(cardText) }));

  // A screen reader does not speak bold type, so the moves are also spelled out.
  const moves = cardMoves(view);
  const offers = movable.map((card) => ({
    card: cardText(card),
    columns: moves.filter((move) => move.card === card).map(({ to }) => to + 1),
  }));
  if (offers.length > 0) lines.push(picture.canMove({ offers }));
  return lines.join('\n');
}
