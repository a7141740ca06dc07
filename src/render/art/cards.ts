import { type Card, rankLabel, rankOf, suitOf } from '../../engine/cards.ts';
import type { Figure } from '../figure.ts';
import { CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT } from '../layout.ts';
import { lastOf, type Sequence } from '../sequences.ts';
import { paintIndex, paintPicture } from './faces.ts';
import type { Colour, Pen } from './pen.ts';
import { paintScorpion } from './scorpion.ts';
import { paintSuit } from './suits.ts';

export const RADIUS = 8;
const MAX_RANKS_LISTED = 3;

export type Highlight = 'plain' | 'movable' | 'mistake';

/** The top edge is the thicker, because it alone parts a card from the one beneath. */
export function paintBlank(pen: Pen, height: number, colour: Colour): void {
  pen.fill([0, 0, CARD_WIDTH, height, RADIUS], 'edge');
  pen.fill([1, 2, CARD_WIDTH - 2, height - 3, RADIUS - 1], colour);
}

function paintHighlight(pen: Pen, highlight: Highlight, height: number): void {
  const half = Math.min(9, height / 2 - 2);
  pen.at({ x: CARD_WIDTH - 9, y: height / 2 + 1, scale: half / 9 }, () => {
    if (highlight === 'mistake') pen.stroke('M-6-5L4 5M4-5L-6 5', 'black', 3.5);
    else pen.fill('M-5-9L6 0-5 9Z', 'black');
  });
}

/** A card `height` tall, with its rank and suit in the top `indexHeight`. */
function paintFront(pen: Pen, card: Card, height: number, indexHeight: number, highlight: Highlight): void {
  paintBlank(pen, height, highlight === 'plain' ? 'paper' : 'movable');
  paintIndex(pen, card, indexHeight);
  if (highlight !== 'plain') paintHighlight(pen, highlight, indexHeight);
}

/** The top of a card. It runs on a little, to show behind the round corners of the next. */
const strip = (name: string, height: number, paint: Figure['paint']): Figure => ({
  name,
  width: CARD_WIDTH,
  height: height + RADIUS,
  paint,
});

export const uncoveredCard = (card: Card, height: number, highlight: Highlight): Figure => ({
  name: `uncovered ${card} ${height} ${highlight}`,
  width: CARD_WIDTH,
  height,
  paint: (pen) => {
    paintFront(pen, card, height, Math.min(height - 2, INDEX_HEIGHT), highlight);
    if (height === CARD_HEIGHT) paintPicture(pen, card);
  },
});

export const coveredCard = (card: Card, height: number, highlight: Highlight): Figure =>
  strip(`covered ${card} ${height} ${highlight}`, height, (pen) =>
    paintFront(pen, card, CARD_HEIGHT, height, highlight),
  );

/** A face-down card that a review names: its rank and suit show through a window in its back. */
export const revealedCard = (card: Card, height: number): Figure =>
  strip(`revealed ${card} ${height}`, height, (pen) => {
    pen.fill([0, 0, CARD_WIDTH, CARD_HEIGHT, RADIUS], 'back');
    pen.fill([5, 3, CARD_WIDTH - 18, height - 4, Math.min(RADIUS, height / 3)], 'faded');
    paintIndex(pen, card, height);
  });

export const backEdge = (height: number): Figure =>
  strip(`down ${height}`, height, (pen) => {
    pen.fill([0, 0, CARD_WIDTH, CARD_HEIGHT, RADIUS], 'paper');
    pen.fill([2, 2, CARD_WIDTH - 4, CARD_HEIGHT, RADIUS - 2], 'back');
    if (height < 14) return;
    for (let x = 13; x < CARD_WIDTH - 10; x += 14) {
      pen.at({ x, y: height / 2 + 1, scale: height / 20 }, () => pen.fill('M0-5L4 0 0 5-4 0Z', 'gold'));
    }
  });

export const wholeBack = (height: number): Figure => ({
  name: `back ${height}`,
  width: CARD_WIDTH,
  height,
  paint: (pen) => {
    pen.fill([0, 0, CARD_WIDTH, height, RADIUS], 'paper');
    pen.fill([2, 2, CARD_WIDTH - 4, height - 4, RADIUS - 2], 'back');
    pen.at({ x: CARD_WIDTH / 2, y: height / 2, scale: height / 360 }, () =>
      paintScorpion(pen, 'gold', 'back'),
    );
  },
});

/** The inside of a sequence: one shaded band that names its ranks, between the cards at the two ends. */
export const fold = (cards: Sequence, height: number): Figure =>
  strip(`fold ${cards[0]} ${cards.length} ${height}`, height, (pen) => {
    const rank = (card: Card): string => rankLabel(rankOf(card));
    const ranks =
      cards.length > MAX_RANKS_LISTED
        ? `${rank(cards[0])}–${rank(lastOf(cards))}`
        : cards.map(rank).join('·');
    paintBlank(pen, CARD_HEIGHT, 'fold');
    const [suit, y, size] = [suitOf(cards[0]), height / 2 + 1, Math.round(height * 0.62)];
    // The sign stands in line with those above and below, unless the ranks need its place.
    const signX = cards.length > 2 ? 80 : 61;
    const [x, maxWidth] = cards.length > 1 ? [(signX - 6) / 2, signX - 18] : [23, 35];
    pen.write(ranks, suit, { x, y, size, maxWidth });
    paintSuit(pen, suit, signX, y, size);
  });
