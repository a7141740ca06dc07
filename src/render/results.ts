// Leaderboards and standings are drawn as this list.

import { type Colour, circle, type Pen } from './art/pen.ts';
import { type Portrait, paintPortrait } from './art/portrait.ts';
import { CROWN } from './art/rail.ts';
import { paintScorpion } from './art/scorpion.ts';
import { paintGlobe } from './art/stage.ts';
import { paintStars } from './art/stars.ts';
import { finishPng } from './canvas.ts';
import { newPicture } from './colour.ts';
import { WIDTH } from './figure.ts';
import { DEFAULT_THEME } from './scene.ts';

export interface ResultRow {
  /** Someone who is still playing has no rank yet. */
  readonly rank?: number;
  /** The player has a rank but did not win, and so gets no medal. */
  readonly isOut?: boolean;
  readonly isOwn?: boolean;
  readonly isGuest?: boolean;
  /** The player has risen this many ranks since the period before, or fallen if it is negative. */
  readonly climb?: number;
  /** A win has its stars. Any other result has a score, and a bar whose length runs from 0 to 1. */
  readonly result: { readonly stars: number } | { readonly bar: number; readonly score: string };
  readonly note?: string;
}

export type PortrayedRow = ResultRow & Portrait;

export interface Heading {
  readonly title: string;
  readonly caption?: string;
}

export interface ResultList {
  /** A post that names itself needs no heading. */
  readonly heading?: Heading;
  readonly rows: readonly PortrayedRow[];
}

// On a phone the picture shrinks to two fifths, where capitals under 21 pixels cannot be read.
const SMALL = 22;
export const HEAD = 74;
const ROW = 84;
const MARGIN = 10;
const NAME_X = 164;
const BAR_WIDTH = 396;
const SCORE_X = WIDTH - 26;
const STARS_X = WIDTH - 112;
const MEDALS: readonly Colour[] = ['gold', 'silver', 'bronze'];

export const medalOf = ({ rank, isOut }: ResultRow): Colour | undefined =>
  rank && !isOut ? MEDALS[rank - 1] : undefined;

export function paintHeading(pen: Pen, { title, caption = '' }: Heading): void {
  pen.fill([0, 0, WIDTH, HEAD], 'rail');
  pen.fill([0, HEAD - 3, WIDTH, 3], 'gold');
  pen.at({ x: 44, y: 36, scale: 0.25 }, () => paintScorpion(pen, 'gold', 'rail'));
  const taken = pen.write(caption, 'chalk', {
    x: SCORE_X,
    y: 37,
    size: SMALL,
    align: 'right',
    maxWidth: 270,
  });
  const maxWidth = SCORE_X - 100 - Math.min(taken, 270);
  pen.write(title.toUpperCase(), 'gold', { x: 82, y: 36, size: 32, align: 'left', spacing: 1, maxWidth });
}

function paintRank(pen: Pen, { rank }: ResultRow, medal?: Colour): void {
  if (!rank) {
    for (const x of [34, 48, 62]) pen.fill(circle(x, 0, 4), 'chalk');
    return;
  }
  if (medal) pen.fill(circle(48, 0, 25), medal);
  pen.write(String(rank), medal ? 'rail' : 'paper', { x: 48, y: 0, size: 28, maxWidth: 60 });
}

/** Up and down differ by shape as well as by colour. */
function paintClimb(pen: Pen, climb: number, x: number): void {
  const colour = climb > 0 ? 'hint' : 'mistake';
  pen.at({ x: x + 11, y: -12, turn: climb > 0 ? 0 : 180 }, () => pen.fill('M-11 9L0-10 11 9Z', colour));
  pen.write(String(Math.abs(climb)), colour, { x: x + 27, y: -12, size: SMALL, align: 'left', maxWidth: 44 });
}

/** The stars decide, so they are the largest thing in the row. What breaks a tie stands under the name. */
function paintWinner(pen: Pen, { name, note = '' }: PortrayedRow, stars: number): void {
  const lettering = { x: NAME_X, align: 'left', maxWidth: STARS_X - NAME_X - 100 } as const;
  pen.writeName(name, 'paper', { ...lettering, y: -14, size: 28 });
  pen.write(note, 'chalk', { ...lettering, y: 20, size: SMALL });
  paintStars(pen, stars, { x: STARS_X, y: 2, size: 52 });
}

function paintScore(pen: Pen, row: PortrayedRow, bar: number, score: string, medal?: Colour): void {
  const { rank, isOut, climb, note = '' } = row;
  const noting = { x: NAME_X + BAR_WIDTH, y: -10, size: SMALL, align: 'right', maxWidth: 220 } as const;
  const noted = note ? Math.min(pen.write(note, 'chalk', noting), noting.maxWidth) + 14 : 0;
  const maxWidth = BAR_WIDTH - noted - (climb ? 84 : 0);
  const named = pen.writeName(row.name, 'paper', { x: NAME_X, y: -12, size: 28, align: 'left', maxWidth });
  if (climb) paintClimb(pen, climb, NAME_X + named + 14);

  pen.fill([NAME_X, 14, BAR_WIDTH, 14, 7], 'weave');
  const colour = medal ?? (!rank ? 'moved' : isOut ? 'lost' : 'chalk');
  pen.fill([NAME_X, 14, Math.max(14, bar * BAR_WIDTH), 14, 7], colour);
  pen.write(score, medal ?? 'paper', { x: SCORE_X, y: 0, size: 36, align: 'right', maxWidth: 118 });
}

function paintRow(pen: Pen, row: PortrayedRow): void {
  const { isOwn, result } = row;
  const medal = medalOf(row);
  const plate = [MARGIN, -ROW / 2 + 3, WIDTH - 2 * MARGIN, ROW - 6, 14] as const;
  pen.fill(plate, 'rail');
  if (isOwn) pen.stroke(plate, 'paper', 3);
  paintRank(pen, row, medal);
  paintPortrait(pen, row, 118, 0, 32);
  if (medal === 'gold')
    pen.at({ x: 97, y: -28, turn: -32, scale: 0.95 }, () => pen.outlined(CROWN, 'gold', 'rail', 2));
  if (row.isGuest) pen.at({ x: 118 }, () => paintGlobe(pen, 32));

  if ('stars' in result) paintWinner(pen, row, result.stars);
  else paintScore(pen, row, result.bar, result.score, medal);
}

export function drawResults({ heading, rows }: ResultList): Promise<Buffer> {
  const top = (heading ? HEAD : 0) + MARGIN - 3;
  const height = top + rows.length * ROW + MARGIN - 3;
  const { canvas, pen } = newPicture(height, DEFAULT_THEME);
  pen.fill([0, 0, WIDTH, height], 'felt');
  if (heading) paintHeading(pen, heading);
  for (const [index, row] of rows.entries())
    pen.at({ y: top + (index + 0.5) * ROW }, () => paintRow(pen, row));
  return finishPng(canvas);
}
