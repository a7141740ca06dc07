import { type Card, type Rank, rankLabel, rankOf, suitOf } from '../../engine/cards.ts';
import { CARD_WIDTH, INDEX_HEIGHT } from '../layout.ts';
import { COURTS } from './courts.ts';
import { type Box, circle, type Pen } from './pen.ts';
import { paintSuit } from './suits.ts';

/** How many pips stand in the left (and right) file, and where the middle ones stand, from -1 to 1. */
const PIPS: Readonly<Partial<Record<Rank, readonly [side: number, middle: readonly number[]]>>> = {
  2: [0, [-0.8, 0.8]],
  3: [0, [-1, 0, 1]],
  4: [2, []],
  5: [2, [0]],
  6: [3, []],
  7: [3, [-0.5]],
  8: [3, [-0.5, 0.5]],
  9: [4, [0]],
  T: [4, [-0.67, 0.67]],
};
const PIP_SIZES = [25, 25, 25, 21, 17];
const PICTURE_HEIGHT = 80;

function paintPips(pen: Pen, card: Card): void {
  const [side, middle] = PIPS[rankOf(card)] ?? [0, []];
  const size = PIP_SIZES[side] ?? 0;
  const reach = (PICTURE_HEIGHT - size) / 2 - 2;
  const pip = (x: number, y: number): void =>
    paintSuit(pen, suitOf(card), x, Math.round(PICTURE_HEIGHT / 2 + y * reach), size);
  for (const y of middle) pip(0, y);
  for (let row = 0; row < side; row++) {
    for (const x of [-24, 24]) pip(x, (2 * row) / (side - 1) - 1);
  }
}

/** What lies under the rank and suit: pips, a portrait, or an Ace's emblem. */
export function paintPicture(pen: Pen, card: Card): void {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  pen.at({ x: CARD_WIDTH / 2, y: INDEX_HEIGHT }, () => {
    if (rank === 'J' || rank === 'Q' || rank === 'K') {
      const frame: Box = [-40, 0, 80, PICTURE_HEIGHT, 5];
      pen.fill(frame, 'fold');
      pen.within(frame, () => COURTS[rank](pen, suit));
    } else if (rank === 'A') {
      pen.stroke(circle(0, PICTURE_HEIGHT / 2, 36), 'gold', 2.5);
      paintSuit(pen, suit, 0, PICTURE_HEIGHT / 2, 48);
    } else paintPips(pen, card);
  });
}

/** Rank and suit side by side, as large as fits in the top `height` of a card. */
export function paintIndex(pen: Pen, card: Card, height: number): void {
  const size = Math.min(Math.round(height * 0.76), 33);
  const y = height / 2 + 1;
  const rankWidth = size * 1.12;
  const left = 5 + (33 - size) / 2;
  const suit = suitOf(card);
  pen.write(rankLabel(rankOf(card)), suit, { x: left + rankWidth / 2, y, size, maxWidth: rankWidth });
  paintSuit(pen, suit, Math.round(left + rankWidth + size / 2 + 2), y, size + 1);
}
