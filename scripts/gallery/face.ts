// The bot's own avatar and banner, which a host uploads in Discord's Developer Portal.
import { createCanvas } from '@napi-rs/canvas';
import { uncoveredCard, wholeBack } from '../../src/render/art/cards.ts';
import { circle, Pen } from '../../src/render/art/pen.ts';
import { paintScorpion } from '../../src/render/art/scorpion.ts';
import { inksOf } from '../../src/render/inks.ts';
import { CARD_HEIGHT, CARD_WIDTH } from '../../src/render/layout.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';

function picture(width: number, height: number, paint: (pen: Pen) => void): Buffer {
  const canvas = createCanvas(width, height);
  paint(new Pen(canvas.getContext('2d'), inksOf(DEFAULT_THEME)));
  return canvas.toBuffer('image/png');
}

/** The scorpion of the cards' backs. All of it lies inside the circle that Discord cuts from the square. */
export const drawAvatar = (size: number): Buffer =>
  picture(size, size, (pen) => {
    pen.fill([0, 0, size, size], 'back');
    pen.at({ x: size / 2, y: size / 2, scale: size / 256 }, () => {
      pen.stroke(circle(0, 0, 124), 'gold', 8);
      pen.at({ turn: 35 }, () => pen.at({ y: 4, scale: 1.03 }, () => paintScorpion(pen, 'gold', 'back')));
    });
  });

/** Twice Discord's 680×240. A profile lays the avatar over its lower left, so that is left bare. */
export const drawBanner = (): Buffer =>
  picture(1360, 480, (pen) => {
    pen.fill([0, 0, 1360, 480], 'weave');
    pen.at({ x: 1000, y: 900 }, () => {
      for (let turn = 0; turn < 360; turn += 10)
        pen.at({ turn }, () => pen.fill('M0 0L-66-1500H66Z', 'felt'));
      const cards = (['AS', 'QD', 'KC'] as const).map((card) => uncoveredCard(card, CARD_HEIGHT, 'plain'));
      for (const [place, card] of [...cards, wholeBack(CARD_HEIGHT)].entries()) {
        pen.at({ turn: (place - 1.5) * 12 }, () =>
          pen.at({ x: -CARD_WIDTH, y: -810, scale: 2 }, () => card.paint(pen)),
        );
      }
    });
    pen.write('SCORPION', 'gold', { x: 60, y: 130, size: 108, align: 'left', spacing: 6 });
    pen.write('SOLITAIRE', 'paper', { x: 64, y: 236, size: 46, align: 'left', spacing: 20 });
  });
