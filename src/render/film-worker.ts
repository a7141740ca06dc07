// This thread turns frames into a GIF. It is handed painted sprites, and so needs no canvas.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import gifenc from 'gifenc';
import { SUITS } from '../engine/cards.ts';
import { HEIGHT, WIDTH } from './figure.ts';
import { Gif } from './film-gif.ts';
import { type Sprite, STRIDE, stamp } from './frame.ts';
import type { Ink, Inks } from './inks.ts';
import { Palette } from './palette.ts';
import type { Frame, Piece } from './storyboard.ts';

export type PaintedFrame = Frame<Omit<Piece, 'figure'> & { readonly sprite: Sprite }>;

export interface Reel {
  readonly inks: Inks;
  readonly backdrop: Uint8Array;
  /** This is the win's picture, at four bytes a pixel. */
  readonly still: Uint8ClampedArray;
  readonly gathering: readonly PaintedFrame[];
  /** The ending is the same for every game in a theme, so this is empty once it has been encoded. */
  readonly ending: readonly PaintedFrame[];
}

/** These parts make a GIF when they are joined. */
export type Clips = Readonly<Record<'opening' | 'ending' | 'closing', Uint8Array>>;

/** The win's picture comes first, because a client with autoplay off shows the first frame alone. */
const OPENING_MS = 500;
/** A phone may loop a GIF that asks to be played once, so the last frame lasts as long as the format allows. */
const REST_MS = 655_000;
/** The win's picture gives way to the table, and comes back, through a circle that takes this many frames. */
const IRIS = { frames: 6, ms: 40, radius: Math.hypot(WIDTH, HEIGHT) / 2 };
/** A card in motion keeps these inks. Its other colours, which only smooth its edges, become paper or a suit's. */
const KEPT_INKS: readonly Ink[] = ['edge', 'gold', 'skin', 'back'];

/** Gives a sprite in flat colours, with hard edges. */
function flattener(inks: Inks, palette: Palette): (sprite: Sprite) => Sprite {
  const flatColours = palette.nearestAmong([inks.paper, ...SUITS.map((suit) => inks[suit])]);
  for (const kept of KEPT_INKS.map((ink) => palette.indexOf(inks[ink]))) flatColours[kept] = kept;
  const made = new Map<Sprite, Sprite>();
  return (sprite) => {
    let flat = made.get(sprite);
    if (!flat) {
      const solid = new Uint8Array(sprite.solid.buffer).map((colour) => flatColours[colour] ?? 0);
      flat = { solid: new DataView(solid.buffer), spans: sprite.spans, fringe: new Int32Array() };
      made.set(sprite, flat);
    }
    return flat;
  };
}

/** Gives the columns of a row that lie within the iris, when it is `steps` frames open. */
function irisSpan(y: number, steps: number): [left: number, right: number] {
  const radius = (IRIS.radius * steps) / IRIS.frames;
  const half = Math.min(
    WIDTH / 2,
    Math.ceil(Math.sqrt(Math.max(0, radius ** 2 - (y + 0.5 - HEIGHT / 2) ** 2))),
  );
  return [WIDTH / 2 - half, WIDTH / 2 + half];
}

function develop({ inks, backdrop, still, gathering, ending }: Reel): Clips {
  const palette = new Palette(inks);
  const flattened = flattener(inks, palette);
  const stillColours = gifenc.quantize(still, Gif.MAX_COLOURS);
  const stillPixels = gifenc.applyPalette(still, stillColours);
  const table = new Uint8Array(backdrop.length);
  const tableRow = (y: number): Uint8Array => table.subarray(y * STRIDE + 1, (y + 1) * STRIDE);
  const stillRow = (y: number): Uint8Array => stillPixels.subarray(y * WIDTH, (y + 1) * WIDTH);
  const gif = new Gif(stillPixels, stillColours, OPENING_MS);

  function lay({ pieces, isAdded }: PaintedFrame): void {
    if (!isAdded) table.set(backdrop);
    const frame = new DataView(table.buffer);
    for (const piece of pieces)
      stamp(frame, piece.isMoving ? flattened(piece.sprite) : piece.sprite, piece, palette);
  }
  function play(frames: readonly PaintedFrame[]): Uint8Array {
    for (const frame of frames) {
      lay(frame);
      for (let y = 0; y < HEIGHT; y++) gif.paint(y, tableRow(y));
      gif.show(frame.ms);
    }
    return gif.cut();
  }

  gif.useColours(palette.colours);
  gathering.slice(0, 1).forEach(lay);
  for (let steps = IRIS.frames - 1; steps > 0; steps--) {
    for (let y = 0; y < HEIGHT; y++) {
      const [left, right] = irisSpan(y, steps);
      gif.paint(y, tableRow(y), 0, left);
      gif.paint(y, tableRow(y), right, WIDTH);
    }
    gif.show(IRIS.ms);
  }
  const clips = { opening: play(gathering), ending: play(ending) };

  gif.useColours(stillColours);
  for (let steps = 1; steps <= IRIS.frames; steps++) {
    for (let y = 0; y < HEIGHT; y++) gif.paint(y, stillRow(y), ...irisSpan(y, steps));
    gif.show(steps < IRIS.frames ? IRIS.ms : REST_MS);
  }
  return { ...clips, closing: gif.finish() };
}

// A worker cannot be started with V8's flags, so this is its only way to call the garbage collector.
setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** Each film leaves some 6 MB of buffers behind, and V8 would let ten films' worth pile up. */
export default (reel: Reel): Clips => {
  setImmediate(() => collectGarbage());
  return develop(reel);
};
