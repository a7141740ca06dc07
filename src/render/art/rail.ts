import { SUITS, type Suit } from '../../engine/cards.ts';
import { type Figure, WIDTH } from '../figure.ts';
import type { FocusKind } from '../scene.ts';
import type { Box, Pen } from './pen.ts';
import { paintScorpion } from './scorpion.ts';
import { paintStars } from './stars.ts';
import { paintSuit } from './suits.ts';

export const RAIL_HEIGHT = 66;
const TILE = { width: 76, height: 50 };
const TILE_BOX: Box = [0, 0, TILE.width, TILE.height, 7];
const TILE_STEP = 82;
const RESERVE = { width: 268, height: 60 };
const RESERVE_STEP = 30;
const STARS = { width: 112, height: 60 };

export const CROWN = 'M-13 10L-16-8-7 0 0-12 7 0 16-8 13 10Z';
export const RESERVE_SLOT = { x: 4, y: 2 };
export const STARS_SLOT = { x: RESERVE_SLOT.x + RESERVE.width + 2, y: 2 };
export const liftedSlot = (suit: Suit): { x: number; y: number } => ({
  x: WIDTH - (SUITS.length - SUITS.indexOf(suit)) * TILE_STEP,
  y: 7,
});

/** Paints the rail, which is the band along the top. It has an empty slot for each suit's finished run. */
export function paintRail(pen: Pen): void {
  pen.fill([0, 0, WIDTH, RAIL_HEIGHT], 'rail');
  pen.fill([0, RAIL_HEIGHT - 2, WIDTH, 2], 'gold');
  for (const suit of SUITS) {
    pen.at(liftedSlot(suit), () => {
      pen.outlined([2, 2, TILE.width - 4, TILE.height - 4, 6], 'weave', 'chalk', 2);
      paintSuit(pen, suit, TILE.width / 2, TILE.height / 2, 28, 'chalk');
    });
  }
}

export const liftedRun = (suit: Suit): Figure => ({
  name: `lifted ${suit}`,
  ...TILE,
  paint: (pen) => {
    pen.fill(TILE_BOX, 'gold');
    pen.fill([3, 3, TILE.width - 6, TILE.height - 6, 4], 'paper');
    pen.at({ x: 22, y: 25, scale: 0.85 }, () => pen.outlined(CROWN, 'gold', 'black', 1.8));
    paintSuit(pen, suit, 54, 25, 30);
  },
});

function paintBack(pen: Pen): void {
  pen.fill(TILE_BOX, 'paper');
  pen.fill([2, 2, TILE.width - 4, TILE.height - 4, 5], 'back');
  pen.at({ x: TILE.width / 2, y: TILE.height / 2, scale: 0.31, turn: 90 }, () =>
    paintScorpion(pen, 'gold', 'back'),
  );
}

export const reserve = (cards: number, focus: FocusKind | undefined, label: string): Figure => ({
  name: `reserve ${cards} ${focus} ${label}`,
  ...RESERVE,
  paint: (pen) => {
    pen.fill([0, 0, RESERVE.width, RESERVE.height, 10], focus ?? 'rail');
    const maxWidth = cards > 0 ? 106 : RESERVE.width - 20;
    pen.write(label, focus ? 'rail' : 'chalk', {
      x: 10,
      y: 30,
      size: 20,
      align: 'left',
      spacing: 1,
      maxWidth,
    });
    for (let card = 0; card < cards; card++)
      pen.at({ x: 124 + card * RESERVE_STEP, y: 5 }, () => paintBack(pen));
  },
});

/** This sign is drawn where the reserve was, since at a dead end the reserve has always been dealt. */
export const deadEndSign = (label: string): Figure => ({
  name: `dead end ${label}`,
  ...RESERVE,
  paint: (pen) => {
    pen.fill([2, 4, RESERVE.width - 2, 52, 8], 'red');
    pen.write(label, 'paper', {
      x: RESERVE.width / 2,
      y: 30,
      size: 28,
      spacing: 1,
      maxWidth: RESERVE.width - 22,
    });
  },
});

/** These are the stars that a game can still reach. */
export const railStars = (stars: number): Figure => ({
  name: `stars ${stars}`,
  ...STARS,
  paint: (pen) => {
    pen.fill([0, 0, STARS.width, STARS.height], 'rail');
    paintStars(pen, stars, { x: STARS.width / 2, y: 31, size: 31 });
  },
});
