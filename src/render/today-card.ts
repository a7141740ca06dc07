// The day's games are drawn as tiles, which lie as their buttons do: two above, and three below.
import type { Box, Colour, Pen } from './art/pen.ts';
import { paintScorpion } from './art/scorpion.ts';
import { paintMark, paintStars } from './art/stars.ts';
import { finishPng } from './canvas.ts';
import { newPicture } from './colour.ts';
import { WIDTH } from './figure.ts';
import { HEAD, paintHeading } from './results.ts';
import type { Theme } from './scene.ts';

export interface Tile {
  readonly name: string;
  /** A game that is still to be played lies face down, like a card. */
  readonly state: 'open' | 'under-way' | 'over';
  /** A deal has stars, and puzzles have a mark each. An undecided puzzle has no mark. */
  readonly result: { readonly stars: number } | { readonly marks: readonly (boolean | undefined)[] };
  /** A face-down tile has this many scorpions, by how hard its game is. */
  readonly scorpions: number;
  readonly note: string;
}

export interface TodayCard {
  readonly heading: { readonly title: string; readonly caption: string };
  readonly rows: readonly (readonly Tile[])[];
  /** Where games earn points, this is the player's week. */
  readonly footer?: { readonly label: string; readonly value: string };
}

const GAP = 12;
const TILE_HEIGHT = 214;
const FOOT = 72;

const FRAMES: Record<Tile['state'], Colour> = { open: 'paper', 'under-way': 'moved', over: 'rail' };

/** Stars that are only in reach are blue, like their frame, so that they are not taken for won. */
function paintResult(pen: Pen, { state, result }: Tile): void {
  if ('stars' in result) {
    paintStars(pen, result.stars, { x: 0, y: 2, size: 60, colour: state === 'under-way' ? 'moved' : 'gold' });
    return;
  }
  for (const [index, mark] of result.marks.entries()) {
    pen.at({ x: (index - (result.marks.length - 1) / 2) * 62, scale: 0.5 }, () => {
      if (mark === undefined) pen.stroke([-32, -32, 64, 64, 32], 'lost', 8);
      else paintMark(pen, mark);
    });
  }
}

function paintTile(pen: Pen, tile: Tile, width: number): void {
  const { name, state, scorpions, note } = tile;
  const box: Box = [-width / 2 + 3, -TILE_HEIGHT / 2 + 3, width - 6, TILE_HEIGHT - 6, 16];
  pen.outlined(box, state === 'open' ? 'back' : 'rail', FRAMES[state], 6);
  const lettering = { x: 0, maxWidth: width - 32 };
  pen.write(name.toUpperCase(), state === 'over' ? 'chalk' : 'paper', {
    ...lettering,
    y: -68,
    size: 30,
    spacing: 1,
  });
  pen.write(note, state === 'under-way' ? 'moved' : 'paper', { ...lettering, y: 72, size: 23 });
  if (state !== 'open') {
    paintResult(pen, tile);
    return;
  }
  for (let index = 0; index < scorpions; index++)
    pen.at({ x: (index - (scorpions - 1) / 2) * 62, y: 4, scale: 0.42 }, () =>
      paintScorpion(pen, 'gold', 'back'),
    );
}

export function drawTodayCard({ heading, rows, footer }: TodayCard, theme: Theme): Promise<Buffer> {
  const bottom = HEAD + GAP + rows.length * (TILE_HEIGHT + GAP);
  const height = bottom + (footer ? FOOT : 0);
  const { canvas, pen } = newPicture(height, theme);
  pen.fill([0, 0, WIDTH, height], 'felt');
  paintHeading(pen, heading);

  for (const [row, tiles] of rows.entries()) {
    const width = (WIDTH - GAP) / tiles.length - GAP;
    const y = HEAD + GAP + row * (TILE_HEIGHT + GAP) + TILE_HEIGHT / 2;
    for (const [index, tile] of tiles.entries())
      pen.at({ x: GAP + index * (width + GAP) + width / 2, y }, () => paintTile(pen, tile, width));
  }

  if (footer) {
    const y = bottom + FOOT / 2 + 1;
    pen.fill([0, bottom, WIDTH, FOOT], 'rail');
    pen.fill([0, bottom, WIDTH, 3], 'gold');
    pen.write(footer.label.toUpperCase(), 'gold', {
      x: 24,
      y,
      size: 24,
      align: 'left',
      spacing: 1,
      maxWidth: 220,
    });
    pen.write(footer.value, 'paper', { x: WIDTH - 24, y, size: 28, align: 'right', maxWidth: 440 });
  }
  return finishPng(canvas);
}
