// A day's poster shows its date and difficulty, a glimpse of its opening, and who to beat.

import type { Card } from '../engine/cards.ts';
import { COLUMNS } from '../engine/position.ts';
import { backEdge, coveredCard, uncoveredCard, wholeBack } from './art/cards.ts';
import { circle, type Pen } from './art/pen.ts';
import type { Portrait } from './art/portrait.ts';
import { paintScorpion } from './art/scorpion.ts';
import { paintCrown, paintMedallion, paintRays } from './art/stage.ts';
import { paintStars } from './art/stars.ts';
import { finishPng } from './canvas.ts';
import { newPicture } from './colour.ts';
import { type Figure, WIDTH } from './figure.ts';
import { CARD_HEIGHT, CARD_WIDTH, INDEX_HEIGHT } from './layout.ts';
import { type Podium, paintPodium, podiumHeight } from './podium.ts';
import { DEFAULT_THEME } from './scene.ts';

export interface Poster {
  readonly weekday: string;
  readonly date: string;
  /** As on the card of a player's day, a harder deal has more scorpions. */
  readonly difficulty: { readonly name: string; readonly scorpions: number };
  /** These are the face-up cards of each column. Until the deal has been found, the poster has card backs. */
  readonly columns?: readonly (readonly Card[])[];
  readonly best: {
    readonly label: string;
    /** There are several faces in a tie, and none if nobody has won. */
    readonly faces: readonly Portrait[];
    readonly name: string;
    readonly stars: number;
    readonly note?: string;
  };
  /** The week's first poster has last week's podium at its foot. */
  readonly podium?: Podium;
}

const MARGIN = 24;
const HEAD = 132;
const BEST = 132;
/** The cards take less room above a podium, since a phone shows no picture over 875 high at its full width. */
const TABLE = { alone: 286, overPodium: 176 };
const PODIUM = { band: 44, height: 388 };
/** The columns hang like a fan from a point this far above the last cards, and this many degrees apart. */
const FAN = { radius: 2500, step: 2.26 };

function paintTitle(pen: Pen, { weekday, date, difficulty }: Poster): void {
  pen.fill([0, 0, WIDTH, HEAD], 'rail');
  pen.fill([0, HEAD - 3, WIDTH, 3], 'gold');
  const left = { x: MARGIN, align: 'left', maxWidth: 460 } as const;
  pen.write(weekday.toUpperCase(), 'gold', { ...left, y: 49, size: 56, spacing: 2 });
  pen.write(date, 'paper', { ...left, y: 103, size: 24 });

  pen.at({ x: WIDTH - MARGIN - 90, y: 65 }, () => {
    pen.outlined([-94, -52, 188, 104, 14], 'back', 'paper', 4);
    for (let index = 0; index < difficulty.scorpions; index++)
      pen.at({ x: (index - (difficulty.scorpions - 1) / 2) * 44, y: -16, scale: 0.27 }, () =>
        paintScorpion(pen, 'gold', 'back'),
      );
    pen.write(difficulty.name.toUpperCase(), 'paper', { x: 0, y: 30, size: 23, spacing: 1, maxWidth: 168 });
  });
}

function figureOf(card: Card | undefined, isLast: boolean): Figure {
  if (!card) return isLast ? wholeBack(CARD_HEIGHT) : backEdge(INDEX_HEIGHT / 2);
  return isLast ? uncoveredCard(card, CARD_HEIGHT, 'plain') : coveredCard(card, INDEX_HEIGHT, 'plain');
}

/** The ends of the columns come out from under the title, which hides the rest. */
function paintOpening(pen: Pen, columns: Poster['columns'], height: number): void {
  pen.fill([0, 0, WIDTH, height], 'felt');
  pen.at({ x: WIDTH / 2 }, () => paintRays(pen, 'rail', 0.22));
  const lastTop = height - CARD_HEIGHT - 20;
  const shown = Math.ceil(lastTop / INDEX_HEIGHT) + 1;
  for (let column = 0; column < COLUMNS; column++) {
    const cards = columns?.[column]?.slice(-shown) ?? Array<undefined>(shown).fill(undefined);
    const turn = ((COLUMNS - 1) / 2 - column) * FAN.step;
    pen.at({ x: WIDTH / 2, y: lastTop - FAN.radius, turn }, () => {
      for (const [index, card] of cards.entries()) {
        const figure = figureOf(card, index === cards.length - 1);
        const y = FAN.radius - (cards.length - 1 - index) * INDEX_HEIGHT;
        pen.at({ y, scale: 0.96 }, () => pen.at({ x: -CARD_WIDTH / 2 }, () => figure.paint(pen)));
      }
    });
  }
}

function paintBest(pen: Pen, { label, faces, name, stars, note = '' }: Poster['best']): void {
  pen.fill([0, 0, WIDTH, BEST], 'rail');
  pen.fill([0, 0, WIDTH, 3], 'gold');
  const [radius, overlap, y] = [44, 46, 76];
  const x = MARGIN + radius;
  if (faces.length === 0) {
    pen.stroke(circle(x, y, radius - 2), 'chalk', 4, [8, 10.85]);
    pen.write('?', 'chalk', { x, y, size: radius });
  }
  for (const [index, face] of [...faces.entries()].reverse())
    pen.at({ x: x + index * overlap, y }, () => paintMedallion(pen, face, radius, 'gold'));
  pen.at({ x, y }, () => paintCrown(pen, radius));

  const textX = x + Math.max(0, faces.length - 1) * overlap + radius + 18;
  const starsX = WIDTH - MARGIN - 90;
  const text = { x: textX, align: 'left', maxWidth: starsX - 104 - textX } as const;
  pen.write(label.toUpperCase(), 'gold', { ...text, y: note ? 28 : 44, size: 21, spacing: 1 });
  pen.writeName(name, 'paper', { ...text, y: note ? 68 : 88, size: 32 });
  pen.writeName(note, 'chalk', { ...text, y: 108, size: 22 });
  paintStars(pen, stars, { x: starsX, y: 70, size: 56 });
}

function paintWeek(pen: Pen, podium: Podium): void {
  const { band, height } = PODIUM;
  pen.fill([0, 0, WIDTH, band], 'gold');
  pen.write(podium.heading.title.toUpperCase(), 'rail', { x: WIDTH / 2, y: band / 2, size: 24, spacing: 2 });
  pen.at({ y: band }, () => paintPodium(pen, podium, height));
}

export function drawPoster(poster: Poster): Promise<Buffer> {
  const { columns, best, podium } = poster;
  const table = podium ? TABLE.overPodium : TABLE.alone;
  const bottom = HEAD + table + BEST;
  const { canvas, pen } = newPicture(
    bottom + (podium ? PODIUM.band + podiumHeight(podium, PODIUM.height) : 0),
    DEFAULT_THEME,
  );
  pen.at({ y: HEAD }, () => paintOpening(pen, columns, table));
  paintTitle(pen, poster);
  pen.at({ y: HEAD + table }, () => paintBest(pen, best));
  if (podium) pen.at({ y: bottom }, () => paintWeek(pen, podium));
  return finishPng(canvas);
}
