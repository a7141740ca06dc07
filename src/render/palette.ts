import type { Ink, Inks } from './inks.ts';

type Rgb = [number, number, number];

/** These inks touch in the art. Each pair gets the shades between them, which keep its edges smooth. */
const NEIGHBOURS: readonly (readonly [Ink, readonly Ink[]])[] = [
  ['paper', ['black', 'red', 'blue', 'green', 'gold', 'felt']],
  ['movable', ['black', 'red', 'blue', 'green']],
  ['stuck', ['black', 'red']],
  ['gold', ['black', 'red', 'back']],
  ['felt', ['rail', 'gold', 'moved']],
  ['rail', ['paper', 'gold', 'chalk', 'moved', 'picked', 'hint', 'mistake']],
];
const SHADES = 5;
/** A dimmed colour has this share of the rail's colour mixed in. */
const DIMMING = 0.42;
/** A GIF needs one of a byte's values for a pixel that stays as it was. */
const MAX_COLOURS = 255;
const UNKNOWN = -1;

const rgbOf = (hex: string): Rgb => [...Buffer.from(hex.slice(1), 'hex')] as [number, number, number];

const mix = (from: number, to: number, share: number): number => Math.round(from + (to - from) * share);

const mixed = ([r, g, b]: Rgb, to: Rgb, share: number): Rgb => [
  mix(r, to[0], share),
  mix(g, to[1], share),
  mix(b, to[2], share),
];

const shadesBetween = (from: Rgb, to: Rgb): Rgb[] =>
  Array.from({ length: SHADES }, (_, step) => mixed(from, to, (step + 1) / (SHADES + 1)));

/** Colours are looked up by their top six bits a channel. */
const cellOf = (r: number, g: number, b: number): number => ((r >> 2) << 12) | ((g >> 2) << 6) | (b >> 2);

/** A palette holds a theme's colours, which are few enough for one byte a pixel. */
export class Palette {
  readonly colours: Rgb[];
  /** These are the red, green and blue of each colour in turn, as PNG stores them. */
  readonly bytes: Uint8Array;
  /** For each colour, this holds the one that replaces it in a dimmed part of the picture. */
  readonly dimmed: Uint8Array;
  readonly #cells = new Int16Array(cellOf(255, 255, 255) + 1).fill(UNKNOWN);

  constructor(inks: Inks) {
    const solids = [...new Set(Object.values(inks))].map(rgbOf);
    const shades = NEIGHBOURS.flatMap(([ink, others]) =>
      others.flatMap((other) => shadesBetween(rgbOf(inks[ink]), rgbOf(inks[other]))),
    );
    const dim = (colour: Rgb): Rgb => mixed(colour, rgbOf(inks.rail), DIMMING);
    const colours = [...solids, ...shades, ...solids.map(dim)];
    if (colours.length > MAX_COLOURS) throw new RangeError('Too many colours for a palette.');
    this.colours = colours;
    this.bytes = Uint8Array.from(colours.flat());
    this.dimmed = Uint8Array.from(colours, (colour) => this.#search(...dim(colour)));
    for (const [index, solid] of solids.entries()) this.#cells[cellOf(...solid)] = index;
  }

  nearest(r: number, g: number, b: number): number {
    const cell = cellOf(r, g, b);
    // Searching from the cell's middle makes the answer the same whichever colour asks first.
    if (this.#cells[cell] === UNKNOWN)
      this.#cells[cell] = this.#search((r & ~3) + 2, (g & ~3) + 2, (b & ~3) + 2);
    return this.#cells[cell] ?? 0;
  }

  indexOf(ink: string): number {
    return this.nearest(...rgbOf(ink));
  }

  /** Gives, for each colour, the nearest of a few inks. */
  nearestAmong(inks: readonly string[]): number[] {
    const few = inks.map(rgbOf);
    const bytes = Uint8Array.from(few.flat());
    return this.colours.map((colour) => this.nearest(...(few[this.#search(...colour, bytes)] ?? colour)));
  }

  /** Gives the colour that shows where a translucent pixel (`0xaabbggrr`) lies over another. */
  blend(pixel: number, under: number): number {
    const alpha = (pixel >>> 24) / 255;
    const { bytes } = this;
    return this.nearest(
      mix(bytes[3 * under] ?? 0, pixel & 255, alpha),
      mix(bytes[3 * under + 1] ?? 0, (pixel >> 8) & 255, alpha),
      mix(bytes[3 * under + 2] ?? 0, (pixel >> 16) & 255, alpha),
    );
  }

  #search(r: number, g: number, b: number, bytes = this.bytes): number {
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < bytes.length; at += 3) {
      const dr = r - (bytes[at] ?? 0);
      const dg = g - (bytes[at + 1] ?? 0);
      const db = b - (bytes[at + 2] ?? 0);
      // The eye is keenest on green.
      const distance = 3 * dr * dr + 4 * dg * dg + 2 * db * db;
      if (distance < least) {
        least = distance;
        best = at / 3;
      }
    }
    return best;
  }
}
