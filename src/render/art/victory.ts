import { cardsOf } from '../../engine/cards.ts';
import { type Figure, HEIGHT, WIDTH } from '../figure.ts';
import { CARD_HEIGHT, CARD_WIDTH } from '../layout.ts';
import { paintCard } from './cards.ts';
import { circle, type Pen } from './pen.ts';
import { paintScorpion } from './scorpion.ts';

const RAYS = 24;

function paintRing(pen: Pen): void {
  for (const [quarter, suit] of (['S', 'H', 'C', 'D'] as const).entries()) {
    for (const [place, card] of cardsOf(suit).entries()) {
      pen.at({ turn: quarter * 90 + place * 5.4 - 125 }, () =>
        pen.at({ x: -CARD_WIDTH / 2, y: -320 }, () => paintCard(pen, card, CARD_HEIGHT, 'plain')),
      );
    }
  }
}

export const victory: Figure = {
  name: 'victory',
  width: WIDTH,
  height: HEIGHT,
  paint: (pen) => {
    pen.fill([0, 0, WIDTH, HEIGHT], 'rail');
    pen.at({ x: WIDTH / 2, y: HEIGHT / 2 }, () => {
      for (let ray = 0; ray < RAYS; ray++)
        pen.at({ turn: (ray * 360) / RAYS }, () => pen.fill('M0 0L-36-540H36Z', 'felt'));
      paintRing(pen);
      pen.outlined(circle(0, 0, 172), 'back', 'gold', 8);
      pen.at({ y: -30, scale: 1.2 }, () => paintScorpion(pen, 'gold', 'back'));
      pen.write('YOU WIN', 'paper', { x: 0, y: 120, size: 40 });
    });
  },
};
