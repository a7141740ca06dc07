// Turns frames into a GIF, on a thread of its own. It is handed painted sprites, and so needs no canvas.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import gifenc from 'gifenc';
import { HEIGHT, type Placed, WIDTH } from './figure.ts';
import { type Sprite, STRIDE, stamp } from './frame.ts';
import type { Inks } from './inks.ts';
import { Palette } from './palette.ts';

export interface Reel {
  readonly inks: Inks;
  readonly backdrop: Uint8Array;
  readonly frames: readonly (readonly (Omit<Placed, 'figure'> & { readonly sprite: Sprite })[])[];
  readonly frameMs: number;
  readonly maxBytes: number;
  /** These are the pixels of the first and last frame, four bytes each. */
  readonly still: Uint8ClampedArray;
}

/** No ink has this index, so it can stand for a pixel that stays as it was. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
const PLAY_ONCE = -1;
/** Browsers stretch any shorter delay. */
const BLINK_MS = 20;
/** A whole table takes up to this many bytes. */
const LARGEST_FRAME = 45_000;

function develop({ inks, backdrop, frames, frameMs, maxBytes, still }: Reel): Uint8Array {
  const gif = gifenc.GIFEncoder();
  const stillColours = gifenc.quantize(still, 256);
  const stillPixels = gifenc.applyPalette(still, stillColours);
  const writeStill = (): void =>
    gif.writeFrame(stillPixels, WIDTH, HEIGHT, { palette: stillColours, delay: BLINK_MS, repeat: PLAY_ONCE });

  const palette = new Palette(inks);
  const colours = Array.from({ length: 256 }, (_, ink) =>
    [0, 1, 2].map((part) => palette.bytes[3 * ink + part] ?? 0),
  );
  const options = {
    palette: colours,
    delay: frameMs,
    dispose: KEEP_FRAME,
    transparent: true,
    transparentIndex: UNCHANGED,
  };
  const changes = new Uint8Array(WIDTH * HEIGHT);
  let [shown, next] = [new Uint8Array(backdrop.length).fill(UNCHANGED), new Uint8Array(backdrop.length)];

  // A client with autoplay off shows only the first frame.
  writeStill();
  const stillBytes = gif.bytesView().length;
  const room = maxBytes - 2 * stillBytes - 2 * LARGEST_FRAME;
  for (const [index, pieces] of frames.entries()) {
    // A film that is growing too fast leaves frames out.
    if (gif.bytesView().length - stillBytes > LARGEST_FRAME + (room * index) / frames.length) continue;
    next.set(backdrop);
    for (const piece of pieces) stamp(new DataView(next.buffer), piece.sprite, piece, palette);
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0, at = y * STRIDE + 1; x < WIDTH; x++, at++)
        changes[y * WIDTH + x] = next[at] === shown[at] ? UNCHANGED : (next[at] ?? 0);
    }
    gif.writeFrame(changes, WIDTH, HEIGHT, options);
    [shown, next] = [next, shown];
  }
  writeStill();
  gif.finish();
  return gif.bytes();
}

// A worker cannot be given V8's flags, so this is its only way to the collector.
setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** Each film leaves some 6 MB of buffers behind, and V8 would let ten films' worth pile up. */
export default (reel: Reel): Uint8Array => {
  setImmediate(() => collectGarbage());
  return develop(reel);
};
