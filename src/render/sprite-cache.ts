import { LRUCache } from 'lru-cache';
import type { Figure } from './figure.ts';
import type { Sprite } from './frame.ts';
import { newFrame, stamp } from './frame.ts';
import { type Inks, inksOf } from './inks.ts';
import { Palette } from './palette.ts';
import type { Theme } from './scene.ts';
import { rasterise } from './sprite.ts';

/** A sprite takes about 5 KB, and 200 whole games need some 2,000 of them. */
const MAX_SPRITES = 2500;

/** A theme's palette, and its figures, each painted when first asked for. */
export class SpriteCache {
  readonly palette: Palette;
  readonly #inks: Inks;
  readonly #sprites: LRUCache<string, Sprite>;
  /** There are few: the table, a dead end's table and the chart. */
  readonly #backdrops = new Map<string, Uint8Array>();

  constructor(theme: Theme, capacity = MAX_SPRITES) {
    this.#inks = inksOf(theme);
    this.#sprites = new LRUCache({ max: capacity });
    this.palette = new Palette(this.#inks);
  }

  sprite(figure: Figure): Sprite {
    let sprite = this.#sprites.get(figure.name);
    if (!sprite) {
      sprite = rasterise(figure, this.#inks, this.palette);
      this.#sprites.set(figure.name, sprite);
    }
    return sprite;
  }

  /** The bytes of a whole frame, to be copied as one block. */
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
