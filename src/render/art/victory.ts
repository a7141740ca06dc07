import { type Card, cardsOf, isKing, rankLabel, rankOf, suitOf } from '../../engine/cards.ts';
import { MOST_STARS } from '../../engine/grade.ts';
import type { Figure } from '../figure.ts';
import { CARD_HEIGHT, CARD_WIDTH } from '../layout.ts';
import { paintBlank, uncoveredCard } from './cards.ts';
import type { Colour } from './pen.ts';
import { circle, type Pen } from './pen.ts';
import { paintScorpion } from './scorpion.ts';
import { paintSuit } from './suits.ts';

const RING_RADIUS = 330;
const FAN_STEP = 5.2;
const SPARKLE = 'M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10Z';
const SPARKLES = [
  [305, -295, 2.8],
  [245, -322, 1.3],
  [332, -228, 1.6],
  [305, 295, 2.8],
  [245, 322, 1.3],
  [332, 228, 1.6],
] as const;

function around(pen: Pen, count: number, draw: () => void): void {
  for (let step = 0; step < count; step++) pen.at({ turn: (step * 360) / count }, draw);
}

/** In a fan only a card's left edge shows, so all but the King on top carry a small corner index. */
function paintFanned(pen: Pen, card: Card): void {
  if (isKing(card)) {
    uncoveredCard(card, CARD_HEIGHT, 'plain').paint(pen);
    return;
  }
  paintBlank(pen, CARD_HEIGHT, 'paper');
  pen.write(rankLabel(rankOf(card)), suitOf(card), { x: 15, y: 21, size: 22, maxWidth: 21 });
  paintSuit(pen, suitOf(card), 14, 49, 20);
}

function paintRing(pen: Pen): void {
  for (const [quarter, suit] of (['S', 'H', 'C', 'D'] as const).entries()) {
    for (const [rank, card] of cardsOf(suit).entries()) {
      pen.at({ turn: quarter * 90 + (rank - 6) * FAN_STEP - 45 }, () =>
        pen.at({ x: -CARD_WIDTH / 2, y: -RING_RADIUS }, () => paintFanned(pen, card)),
      );
    }
  }
}

function paintMedal(pen: Pen, metal: Colour, hasRim: boolean): void {
  if (hasRim) around(pen, 48, () => pen.fill('M-11-168L0-186 11-168Z', metal));
  pen.fill(circle(0, 0, 172), metal);
  pen.fill(circle(0, 0, 164), 'back');
  pen.stroke(circle(0, 0, 156), metal, 2);
  pen.at({ y: -28, scale: 1.06 }, () => paintScorpion(pen, metal, 'back'));
}

/** Each number of stars has its metal, from none to three. */
export const metalOf = (stars: number): Colour => (['chalk', 'bronze', 'silver'] as const)[stars] ?? 'gold';

export function paintRibbon(pen: Pen, metal: Colour): void {
  pen.mirrored(() => {
    pen.outlined('M130-18H216L194 18 216 54H130Z', metal, 'back', 3);
    pen.fill('M130 36H166L130 54Z', 'back');
  });
  pen.outlined([-166, -38, 332, 76, 3], metal, 'back', 3);
}

/** A win with fewer stars has no ring of cards, and is quick to paint. */
export const STARS_FOR_A_RING = 2;

/** Paints a medal about the origin. Two stars add all 52 cards in a ring, and three a golden sunburst. */
export function paintVictory(pen: Pen, stars: number): void {
  const isBest = stars === MOST_STARS;
  const hasRing = stars >= STARS_FOR_A_RING;
  pen.fill(circle(0, 0, 700), isBest ? 'picked' : hasRing ? 'rail' : 'weave');
  if (stars > 0) around(pen, 24, () => pen.fill('M0 0L-46-700H46Z', isBest ? 'gold' : 'felt'));
  if (isBest) {
    pen.fill(circle(0, 0, RING_RADIUS + 16), 'back');
    pen.mirrored(() => {
      for (const [x, y, scale] of SPARKLES)
        pen.at({ x: x + 90, y: y * 0.85, scale: scale * 1.6 }, () => pen.fill(SPARKLE, 'paper'));
    });
  }
  if (hasRing) paintRing(pen);
  paintMedal(pen, metalOf(stars), hasRing);
}

/**
 * This tick marks a cleared table in a puzzle, the lesson or a review. The ring of cards is kept for a real
 * win.
 */
export const CLEARED: Figure = {
  name: 'cleared',
  width: 240,
  height: 240,
  paint: (pen) => {
    pen.fill(circle(120, 120, 116), 'gold');
    pen.fill(circle(120, 120, 106), 'rail');
    pen.stroke('M68 124L106 162 174 84', 'gold', 22);
  },
};
