import { type Card, rankLabel, rankOf, suitOf } from '../../engine/cards.ts';
import type { Figure } from '../figure.ts';
import { CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT } from '../layout.ts';
import { lastOf, type Sequence } from '../sequences.ts';
import { paintIndex, paintPicture } from './faces.ts';
import type { Colour, Pen } from './pen.ts';
import { paintScorpion } from './scorpion.ts';
import { paintSuit } from './suits.ts';

export const RADIUS = 8;

export type Highlight = 'plain' | 'movable' | 'mistake' | 'stuck';

const PAPERS: Readonly<Record<Highlight, Colour>> = {
  plain: 'paper',
  movable: 'movable',
  mistake: 'movable',
  stuck: 'stuck',
};

/** Each highlight has a sign at the card's right edge, so that none relies on colour alone. */
const SIGNS: Readonly<Record<Highlight, (pen: Pen) => void>> = {
  plain: () => {},
  movable: (pen) => pen.fill('M-5-9L6 0-5 9Z', 'black'),
  mistake: (pen) => pen.stroke('M-6-5L4 5M4-5L-6 5', 'black', 3.5),
  stuck: (pen) => {
    pen.stroke('M-4.5-2V-6a4 4 0 0 1 8 0V-2', 'black', 2.5);
    pen.fill([-7.5, -2, 14, 12, 2], 'black');
  },
};

/**
 * Paints a blank card. Its top edge is thicker than the others, since only that edge separates it from the
 * card beneath.
 */
export function paintBlank(pen: Pen, height: number, colour: Colour): void {
  pen.fill([0, 0, CARD_WIDTH, height, RADIUS], 'edge');
  pen.fill([1, 2, CARD_WIDTH - 2, height - 3, RADIUS - 1], colour);
}

function paintHighlight(pen: Pen, highlight: Highlight, height: number): void {
  const half = Math.min(9, height / 2 - 2);
  pen.at({ x: CARD_WIDTH - 9, y: height / 2 + 1, scale: half / 9 }, () => SIGNS[highlight](pen));
}

/** Paints a card that is `height` tall, with its rank and suit in the top `indexHeight`. */
function paintFront(pen: Pen, card: Card, height: number, indexHeight: number, highlight: Highlight): void {
  paintBlank(pen, height, PAPERS[highlight]);
  paintIndex(pen, card, indexHeight);
  paintHighlight(pen, highlight, indexHeight);
}

/** A row's height is rounded down to one of these, so that the cache has fewer figures to paint and hold. */
const PAINTED_HEIGHTS = [INDEX_HEIGHT, 43, 38, 34, 31, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10, 8, 6];
const MOST_TO_SPARE = 4;

/**
 * Makes the figure of a covered card's top. It is a little taller than its row, to show behind the round
 * corners of the next card.
 */
function strip(name: string, row: number, paint: (pen: Pen, height: number) => void): Figure {
  const height = PAINTED_HEIGHTS.find((painted) => painted <= row) ?? row;
  return {
    name: `${name} ${height}`,
    width: CARD_WIDTH,
    height: height + MOST_TO_SPARE + RADIUS,
    paint: (pen) => paint(pen, height),
  };
}

export const uncoveredCard = (card: Card, height: number, highlight: Highlight): Figure => ({
  name: `uncovered ${card} ${height} ${highlight}`,
  width: CARD_WIDTH,
  height,
  paint: (pen) => {
    paintFront(pen, card, height, Math.min(height - 2, INDEX_HEIGHT), highlight);
    if (height === CARD_HEIGHT) paintPicture(pen, card);
  },
});

/** This card bounces off after a win. Its rim has its suit's colour, which tints the trail that it leaves. */
export const thrownCard = (card: Card): Figure => ({
  name: `thrown ${card}`,
  width: CARD_WIDTH,
  height: CARD_HEIGHT,
  paint: (pen) => {
    uncoveredCard(card, CARD_HEIGHT, 'plain').paint(pen);
    pen.stroke([1, 1, CARD_WIDTH - 2, CARD_HEIGHT - 2, RADIUS - 1], suitOf(card), 2);
  },
});

export const coveredCard = (card: Card, row: number, highlight: Highlight): Figure =>
  strip(`covered ${card} ${highlight}`, row, (pen, height) =>
    paintFront(pen, card, CARD_HEIGHT, height, highlight),
  );

/** A review can name a face-down card. Its rank and suit then show through a window in its back. */
export const revealedCard = (card: Card, row: number, highlight: Highlight): Figure =>
  strip(`revealed ${card} ${highlight}`, row, (pen, height) => {
    pen.fill([0, 0, CARD_WIDTH, CARD_HEIGHT, RADIUS], 'paper');
    pen.fill([2, 2, CARD_WIDTH - 4, CARD_HEIGHT, RADIUS - 2], 'back');
    pen.at({ x: 10, y: height * 0.1, scale: 0.8 }, () => {
      pen.fill([0, 3, CARD_WIDTH, height - 2, Math.min(RADIUS, height / 3)], PAPERS[highlight]);
      paintIndex(pen, card, height);
      paintHighlight(pen, highlight, height);
    });
  });

export const backEdge = (row: number): Figure =>
  strip('down', row, (pen, height) => {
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

/**
 * A fold shows the cards inside a sequence as one shaded band, which names the highest and the lowest of
 * them.
 */
export const fold = (cards: Sequence, row: number): Figure =>
  strip(`fold ${cards[0]} ${cards.length}`, row, (pen, height) => {
    const ranks = [cards[0], lastOf(cards)].map((card) => rankLabel(rankOf(card))).join('–');
    const [suit, y, size] = [suitOf(cards[0]), height / 2 + 1, Math.round(height * 0.66)];
    paintBlank(pen, CARD_HEIGHT, 'fold');
    pen.write(ranks, suit, { x: 35, y, size, maxWidth: 58 });
    paintSuit(pen, suit, 78, y, size);
  });
