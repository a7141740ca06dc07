import { LRUCache } from 'lru-cache';
import type { Figure } from './figure.ts';
import type { Sprite } from './frame.ts';
import { newFrame, stamp } from './frame.ts';
import { type Inks, inksOf } from './inks.ts';
import { Palette } from './palette.ts';
import type { Theme } from './scene.ts';
import { rasterise } from './sprite.ts';

/** A sprite takes about 4 KB. One game needs some 300 of them, and 50 games need 1,700. */
const MAX_BYTES = 7_500_000;

/** All themes share the room, so the memory is the same whichever of them players choose. */
const allSprites = new LRUCache<string, Sprite>({
  maxSize: MAX_BYTES,
  sizeCalculation: ({ solid, spans, fringe }) => 1 + solid.byteLength + spans.byteLength + fringe.byteLength,
});

export const nameOf = (theme: Theme): string => `${theme.fourColour} ${theme.highContrast}`;

/** Keeps a theme's palette and its sprites. Each figure is painted when it is first asked for. */
export class SpriteCache {
  readonly palette: Palette;
  readonly #theme: string;
  readonly #inks: Inks;
  readonly #sprites: LRUCache<string, Sprite>;
  /** There are only three: the table, a dead end's and the film's. */
  readonly #backdrops = new Map<string, Uint8Array>();

  constructor(theme: Theme, sprites = allSprites) {
    this.#theme = nameOf(theme);
    this.#inks = inksOf(theme);
    this.#sprites = sprites;
    this.palette = new Palette(this.#inks);
  }

  sprite(figure: Figure): Sprite {
    const key = `${this.#theme} ${figure.name}`;
    let sprite = this.#sprites.get(key);
    if (!sprite) {
      sprite = rasterise(figure, this.#inks, this.palette);
      this.#sprites.set(key, sprite);
    }
    return sprite;
  }

  /** Gives the bytes of a whole frame, to be copied as one block. */
  backdrop(figure: Figure): Uint8Array {
    let backdrop = this.#backdrops.get(figure.name);
    if (!backdrop) {
      const frame = newFrame(figure.height);
      stamp(frame, rasterise(figure, this.#inks, this.palette), { x: 0, y: 0 }, this.palette);
      backdrop = new Uint8Array(frame.buffer);
      this.#backdrops.set(figure.name, backdrop);
    }
    return backdrop;
  }
}
