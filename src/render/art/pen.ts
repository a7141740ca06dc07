import type { Image } from '@napi-rs/canvas';
import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Inks } from '../inks.ts';
import { drawable, FONT } from './font.ts';

const CAP_HEIGHT = 0.7;
/** A name is squeezed to no less than this share of its width. One that still does not fit is cut short. */
const TIGHTEST = 0.75;

export type Colour = keyof Inks;
export type Box = readonly [x: number, y: number, width: number, height: number, radius?: number];

interface Stance {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** This scales the width again, on top of `scale`. */
  readonly stretch?: number;
  /** This is in degrees, clockwise. */
  readonly turn?: number;
}

interface Lettering {
  readonly x: number;
  /** This is the height at which the middle of a capital letter stands. */
  readonly y: number;
  /** This is the height of a capital letter. */
  readonly size: number;
  readonly align?: 'left' | 'center' | 'right';
  readonly maxWidth?: number;
  readonly spacing?: number;
}

/** A shape is SVG path data, or a box with rounded corners. */
type Shape = string | Box;

function pathOf(shape: Shape): Path2D {
  if (typeof shape === 'string') return new Path2D(shape);
  const [x, y, width, height, radius = 0] = shape;
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export const circle = (x: number, y: number, radius: number): Box => [
  x - radius,
  y - radius,
  2 * radius,
  2 * radius,
  radius,
];

/** Draws on a canvas in a theme's inks, and in no other colour. */
export class Pen {
  readonly #context: SKRSContext2D;
  readonly #inks: Inks;

  constructor(context: SKRSContext2D, inks: Inks) {
    this.#context = context;
    this.#inks = inks;
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  fill(shape: Shape, colour: Colour): void {
    this.#context.fillStyle = this.#inks[colour];
    this.#context.fill(pathOf(shape));
  }

  stroke(shape: Shape, colour: Colour, width: number, dashes: number[] = []): void {
    this.#context.strokeStyle = this.#inks[colour];
    this.#context.lineWidth = width;
    this.#context.setLineDash(dashes);
    this.#context.stroke(pathOf(shape));
  }

  /** Fills a shape and draws a line round it. */
  outlined(shape: Shape, colour: Colour, line: Colour, width: number): void {
    this.fill(shape, colour);
    this.stroke(shape, line, width);
  }

  /** Writes a text, and returns the width that it would take if it were not squeezed. */
  write(
    text: string,
    colour: Colour,
    { x, y, size, align = 'center', maxWidth, spacing = 0 }: Lettering,
  ): number {
    const context = this.#context;
    const drawn = drawable(text);
    context.font = `${size / CAP_HEIGHT}px ${FONT}`;
    context.letterSpacing = `${spacing}px`;
    context.textAlign = align;
    context.fillStyle = this.#inks[colour];
    context.fillText(drawn, x, Math.round(y + size / 2), maxWidth);
    return context.measureText(drawn).width;
  }

  /** Gives the width that a text would take. */
  measure(text: string, size: number): number {
    this.#context.font = `${size / CAP_HEIGHT}px ${FONT}`;
    this.#context.letterSpacing = '0px';
    return this.#context.measureText(text).width;
  }

  /** Writes a text that can be far longer than its room, such as a player's name. */
  writeName(name: string, colour: Colour, lettering: Lettering & { readonly maxWidth: number }): number {
    const { size, maxWidth } = lettering;
    const share = maxWidth / TIGHTEST / this.measure(name, size);
    const shown = share < 1 ? `${name.slice(0, Math.floor(name.length * share) - 1).trimEnd()}…` : name;
    return Math.min(maxWidth, this.write(shown, colour, lettering));
  }

  /** A photograph keeps its own colours, so only a picture in full colour can hold one. */
  photo(image: Image, [x, y, width, height]: Box): void {
    this.#context.imageSmoothingQuality = 'high';
    this.#context.drawImage(image, x, y, width, height);
  }

  /** Draws with the origin moved, turned and scaled. */
  at({ x = 0, y = 0, scale = 1, stretch = 1, turn = 0 }: Stance, draw: () => void): void {
    this.#isolated(() => {
      this.#context.translate(x, y);
      this.#context.rotate((turn * Math.PI) / 180);
      this.#context.scale(scale * stretch, scale);
      draw();
    });
  }

  /** Draws twice: as given, and mirrored left to right about the origin. */
  mirrored(draw: () => void): void {
    draw();
    this.#isolated(() => {
      this.#context.scale(-1, 1);
      draw();
    });
  }

  /** Lets what lies beneath show through. That makes new colours, so it too is for pictures in full colour. */
  faint(opacity: number, draw: () => void): void {
    this.#isolated(() => {
      this.#context.globalAlpha = opacity;
      draw();
    });
  }

  within(shape: Shape, draw: () => void): void {
    this.#isolated(() => {
      this.#context.clip(pathOf(shape));
      draw();
    });
  }

  #isolated(draw: () => void): void {
    this.#context.save();
    draw();
    this.#context.restore();
  }
}
