import { type Card, type Rank, rankLabel, rankOf, suitOf } from '../../engine/cards.ts';
import { CARD_WIDTH, INDEX_HEIGHT } from '../layout.ts';
import { COURTS } from './courts.ts';
import { type Box, circle, type Pen } from './pen.ts';
import { paintSuit } from './suits.ts';

/**
 * For each rank, this gives how many pips stand on each side, and the heights of the middle ones, from -1 to
 * 1.
 */
const PIPS: Readonly<Partial<Record<Rank, readonly [side: number, middle: readonly number[]]>>> = {
  2: [0, [-0.75, 0.75]],
  3: [0, [-1, 0, 1]],
  4: [2, []],
  5: [2, [0]],
  6: [3, []],
  7: [3, [-0.5]],
  8: [3, [-0.5, 0.5]],
  9: [4, [0]],
  T: [4, [-0.67, 0.67]],
};
const PIP_SIZES = [22, 22, 23, 20, 16];
const PICTURE_HEIGHT = 80;
const PANEL: Box = [-40, 0, 80, PICTURE_HEIGHT, 5];
const LARGEST_RANK = 32;

function paintPips(pen: Pen, card: Card): void {
  const [side, middle] = PIPS[rankOf(card)] ?? [0, []];
  const size = PIP_SIZES[side] ?? 0;
  const reach = (PICTURE_HEIGHT - size) / 2 - 4;
  const pip = (x: number, y: number): void =>
    paintSuit(pen, suitOf(card), x, Math.round(PICTURE_HEIGHT / 2 + y * reach), size);
  for (const y of middle) pip(0, y);
  for (let row = 0; row < side; row++) {
    for (const x of [-22, 22]) pip(x, (2 * row) / (side - 1) - 1);
  }
}

/** Paints what lies under the rank and suit: pips, a portrait, or an Ace's emblem. */
export function paintPicture(pen: Pen, card: Card): void {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  pen.at({ x: CARD_WIDTH / 2, y: INDEX_HEIGHT }, () => {
    pen.fill(PANEL, 'panel');
    if (rank === 'J' || rank === 'Q' || rank === 'K') {
      pen.within(PANEL, () => COURTS[rank](pen, suit));
    } else if (rank === 'A') {
      pen.stroke(circle(0, PICTURE_HEIGHT / 2, 34), 'gold', 2.5);
      paintSuit(pen, suit, 0, PICTURE_HEIGHT / 2, 44);
    } else paintPips(pen, card);
  });
}

/** Paints the rank and suit side by side, as large as fits in the top `height` of a card. */
export function paintIndex(pen: Pen, card: Card, height: number): void {
  const size = Math.min(Math.round(height * 0.74), LARGEST_RANK);
  const y = height / 2 + 1;
  const suit = suitOf(card);
  // A squeezed row is short of height and not of width, so its rank is set wider.
  const stretch = Math.sqrt(LARGEST_RANK / size);
  // The Q is raised and shrunk to make room for its tail, without which it would read as a zero.
  const tail = rankOf(card) === 'Q' ? Math.round(size / 10) : 0;
  const lettering = { x: 0, y: y - tail / 2, size: size - tail, maxWidth: 35 / stretch };
  pen.at({ x: 23, stretch }, () => pen.write(rankLabel(rankOf(card)), suit, lettering));
  paintSuit(pen, suit, 61, y, Math.min(Math.round(height * 0.8), LARGEST_RANK + 2));
}
