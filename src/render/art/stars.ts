import { MOST_STARS } from '../../engine/grade.ts';
import type { Colour, Pen } from './pen.ts';

/** The star is 100 wide, and centred on the origin. */
export const STAR = 'M0-48L15-18 48-13 24 10 30 43 0 27-30 43-24 10-48-13-15-18Z';

interface StarRow {
  /** These two give the middle of the row. */
  readonly x: number;
  readonly y: number;
  /** This is the width of one star. */
  readonly size: number;
  readonly colour?: Colour;
}

/** Paints a row of three. A star that was won is filled and the rest are hollow, so they differ by shape. */
export function paintStars(pen: Pen, stars: number, { x, y, size, colour = 'gold' }: StarRow): void {
  for (let index = 0; index < MOST_STARS; index++) {
    pen.at({ x: x + (index - 1) * size * 1.12, y, scale: size / 100 }, () => {
      if (index < stars) pen.outlined(STAR, colour, colour, 7);
      else pen.stroke(STAR, 'lost', 7);
    });
  }
}

/** Paints a tick or a cross that is 100 wide about the origin. */
export function paintMark(pen: Pen, isGood: boolean): void {
  if (isGood) pen.stroke('M-38 4L-10 32 40-32', 'hint', 20);
  else pen.stroke('M-30-30L30 30M30-30L-30 30', 'mistake', 20);
}
