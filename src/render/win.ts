import type { Canvas, ImageData } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import type { Pen } from './art/pen.ts';
import { type Portrait, paintPortrait } from './art/portrait.ts';
import { paintStars } from './art/stars.ts';
import { metalOf, paintRibbon, paintVictory, STARS_FOR_A_RING } from './art/victory.ts';
import { release } from './canvas.ts';
import { newPicture } from './colour.ts';
import { HEIGHT, WIDTH } from './figure.ts';
import type { Theme } from './scene.ts';
import { nameOf } from './sprite-cache.ts';

export interface Fact {
  readonly label: string;
  readonly value: string;
}

export interface Win {
  readonly title: string;
  /** This says what helped, if anything did. */
  readonly note?: string;
  /** A shared board has no one winner, and keeps the scorpion on its medal. */
  readonly winner?: Portrait;
  readonly ribbon: string;
  /** A shared board earns none, and gets the ring of cards all the same. */
  readonly stars?: number;
  readonly facts: readonly Fact[];
}

const HEAD = 58;
const FOOT = 104;
const STARS_WIDTH = 284;
const RING = { x: WIDTH / 2, y: (HEAD + HEIGHT - FOOT) / 2, scale: 0.7 };

/** The ring takes far longer to paint than the rest, so the latest few are kept. Each takes nearly 2 MB. */
const rings = new LRUCache<string, ImageData>({ max: 3 });

function ringOf(theme: Theme, stars: number): ImageData {
  const name = `${nameOf(theme)} ${stars}`;
  let ring = rings.get(name);
  if (!ring) {
    const { canvas, pen } = newPicture(HEIGHT, theme);
    pen.at(RING, () => paintVictory(pen, stars));
    ring = canvas.getContext('2d').getImageData(0, 0, WIDTH, HEIGHT);
    release(canvas);
    rings.set(name, ring);
  }
  return ring;
}

/** Paints a row of figures across the picture, each over its label. */
export function paintFacts(pen: Pen, facts: readonly Fact[], top: number, left = 0): void {
  const width = (WIDTH - left) / facts.length;
  for (const [index, { label, value }] of facts.entries()) {
    const lettering = { x: left + (index + 0.5) * width, maxWidth: width - 16 };
    pen.write(value, 'paper', { ...lettering, y: top + 36, size: 38 });
    pen.write(label.toUpperCase(), 'chalk', { ...lettering, y: top + 78, size: 21, spacing: 1 });
  }
}

export function paintWin({ title, note = '', winner, ribbon, stars, facts }: Win, theme: Theme): Canvas {
  const { canvas, pen } = newPicture(HEIGHT, theme);
  const look = stars ?? STARS_FOR_A_RING;
  if (look >= STARS_FOR_A_RING) canvas.getContext('2d').putImageData(ringOf(theme, look), 0, 0);
  else pen.at(RING, () => paintVictory(pen, look));
  pen.at(RING, () => {
    if (winner) paintPortrait(pen, winner, 0, 0, 154);
    pen.at({ y: 168, scale: 1.15 }, () => {
      paintRibbon(pen, metalOf(look));
      pen.writeName(ribbon, 'back', { x: 0, y: -1, size: 46, maxWidth: 310 });
    });
  });
  pen.fill([0, 0, WIDTH, HEAD], 'rail');
  pen.fill([0, HEIGHT - FOOT, WIDTH, FOOT], 'rail');
  for (const y of [HEAD - 3, HEIGHT - FOOT]) pen.fill([0, y, WIDTH, 3], 'gold');
  const noting = { x: WIDTH - 20, y: 28, size: 22, align: 'right', maxWidth: 300 } as const;
  const maxWidth = WIDTH - 60 - Math.min(pen.write(note, 'chalk', noting), noting.maxWidth);
  pen.write(title.toUpperCase(), 'gold', { x: 20, y: 28, size: 28, align: 'left', spacing: 1, maxWidth });
  if (stars === undefined) paintFacts(pen, facts, HEIGHT - FOOT);
  else {
    paintStars(pen, stars, { x: STARS_WIDTH / 2 + 8, y: HEIGHT - FOOT / 2 + 4, size: 80 });
    paintFacts(pen, facts, HEIGHT - FOOT, STARS_WIDTH);
  }
  return canvas;
}
