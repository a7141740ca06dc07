import gifenc, { type Colours } from 'gifenc';
import { HEIGHT, WIDTH } from './figure.ts';

/** No colour has this index, so it marks a pixel that has not been painted. */
const UNPAINTED = 255;
/** In a frame's own palette, this index marks a pixel that stays as it was. */
const TRANSPARENT = 0;
/** Fewer unchanged pixels than this between two changes are written again, since a patchy row compresses badly. */
const SHORTEST_GAP = 40;
const KEEP_FRAME = 1;
const PLAY_ONCE = -1;
/**
 * A frame's top row is stored this many bytes into it. The library always writes 0 there, so `show` corrects
 * it.
 */
const TOP_OFFSET = 11;

/**
 * Writes a GIF of the board's size that plays once. Each frame holds only the pixels that have changed, and only
 * the colours that those use, which keeps its table and its codes short.
 */
export class Gif {
  static readonly MAX_COLOURS = UNPAINTED;

  readonly #encoder = gifenc.GIFEncoder();
  readonly #shown = new Uint8Array(WIDTH * HEIGHT);
  readonly #changes = new Uint8Array(WIDTH * HEIGHT);
  /**
   * For each colour, this holds its index in the frame under way, or `TRANSPARENT` until that frame uses it.
   */
  readonly #indices = new Uint8Array(UNPAINTED);
  #used: number[] = [];
  #colours: Colours = [];
  /** These are the first and the last row that the frame under way changes. */
  #top = HEIGHT - 1;
  #bottom = 0;

  /** It starts with a whole picture, shown for `ms`. */
  constructor(pixels: Uint8Array, palette: Colours, ms: number) {
    this.#encoder.writeFrame(pixels, WIDTH, HEIGHT, {
      palette,
      delay: ms,
      dispose: KEEP_FRAME,
      repeat: PLAY_ONCE,
    });
  }

  /** Pixels painted from now on are indices into these colours. */
  useColours(colours: Colours): void {
    this.#colours = colours;
    this.#shown.fill(UNPAINTED);
  }

  /** Paints a row of the next frame, or the part of it from `left` up to `right`. */
  paint(y: number, row: Uint8Array, left = 0, right = WIDTH): void {
    const [shown, changes, indices] = [this.#shown, this.#changes, this.#indices];
    const start = y * WIDTH;
    let written = -SHORTEST_GAP;
    for (let x = left; x < right; x++) {
      if (row[x] === shown[start + x]) continue;
      for (let at = x - written < SHORTEST_GAP ? written + 1 : x; at <= x; at++) {
        const colour = row[at] ?? 0;
        shown[start + at] = colour;
        indices[colour] ||= this.#used.push(colour);
        changes[start + at] = indices[colour];
      }
      written = x;
    }
    if (written >= 0) [this.#top, this.#bottom] = [Math.min(this.#top, y), Math.max(this.#bottom, y)];
  }

  /** Shows what has been painted, for `ms`. */
  show(ms: number): void {
    const palette = [[0, 0, 0], ...this.#used.map((colour) => this.#colours[colour] ?? [])];
    const [top, rows] = [this.#top, Math.max(1, this.#bottom + 1 - this.#top)];
    const start = this.#encoder.bytesView().length;
    this.#encoder.writeFrame(this.#changes.subarray(top * WIDTH, (top + rows) * WIDTH), WIDTH, rows, {
      palette,
      colorDepth: Math.ceil(Math.log2(palette.length)),
      delay: ms,
      dispose: KEEP_FRAME,
      transparent: true,
      transparentIndex: TRANSPARENT,
    });
    this.#encoder.bytesView().set([top & 255, top >> 8], start + TOP_OFFSET);
    [this.#top, this.#bottom] = [HEIGHT - 1, 0];
    this.#changes.fill(TRANSPARENT);
    this.#indices.fill(TRANSPARENT);
    this.#used = [];
  }

  /** Gives the bytes written since the last cut. */
  cut(): Uint8Array {
    const bytes = this.#encoder.bytes();
    this.#encoder.stream.reset();
    return bytes;
  }

  /** Ends the file, and gives its last bytes. */
  finish(): Uint8Array {
    this.#encoder.finish();
    return this.cut();
  }
}
