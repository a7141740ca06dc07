import type { Pen } from './art/pen.ts';

/**
 * A small phone shrinks a board to 288 pixels wide. At this shape it then just fits with a private board's
 * text and buttons.
 */
export const WIDTH = 720;
export const HEIGHT = 640;

/**
 * A figure is a piece of art. Figures of one name look the same, so each is painted only once for a theme.
 */
export interface Figure {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly paint: (pen: Pen) => void;
}

/** This is a figure and where it is drawn, in whole pixels inside the picture. */
export interface Placed {
  readonly figure: Figure;
  readonly x: number;
  readonly y: number;
  /** Cuts the figure short, so that one outline serves stacks of any height. */
  readonly height?: number;
}

/** A composition is a backdrop that covers everything, and the pieces on it in the order of drawing. */
export interface Composition {
  readonly backdrop: Figure;
  readonly pieces: readonly Placed[];
  /** If there are any, the table is dimmed and these are drawn over it. */
  readonly spotlit?: readonly Placed[];
}
