import { HEIGHT, type Placed, WIDTH } from './figure.ts';
import type { Palette } from './palette.ts';

/** A frame is laid out as PNG wants it: each row is a zero ("no filter"), then a palette index a pixel. */
export const STRIDE = 1 + WIDTH;
export const newFrame = (height: number): DataView => new DataView(new ArrayBuffer(STRIDE * height));
/** Gives a frame's first rows, for a picture that is shorter than the board. */
export const topOf = (frame: DataView, height: number): DataView =>
  new DataView(frame.buffer, 0, STRIDE * height);
export const rowsOf = (frame: DataView): number => frame.byteLength / STRIDE;

/**
 * A sprite is a painted figure, ready to copy into a frame. Its offsets count bytes of the frame from its top
 * left corner, and are in rising order.
 */
export interface Sprite {
  /** These are the palette indices of the opaque pixels, span after span. */
  readonly solid: DataView;
  /** These are the offset and length of each unbroken span of opaque pixels. */
  readonly spans: Int32Array;
  /** These are the offset and colour of each translucent pixel. */
  readonly fringe: Int32Array;
}

/** Dims all that lies from the row `top` down. */
export function dim(frame: DataView, top: number, { dimmed }: Palette): void {
  const bytes = new Uint8Array(frame.buffer);
  for (let row = top * STRIDE; row < bytes.length; row += STRIDE) {
    for (let at = row + 1; at < row + STRIDE; at++) bytes[at] = dimmed[bytes[at] ?? 0] ?? 0;
  }
}

export function stamp(
  frame: DataView,
  sprite: Sprite,
  target: Omit<Placed, 'figure'>,
  palette: Palette,
): void {
  const { solid, spans, fringe } = sprite;
  const corner = target.y * STRIDE + 1 + target.x;
  const end = (target.height ?? HEIGHT) * STRIDE;
  let from = 0;
  for (let i = 0; i < spans.length && (spans[i] ?? 0) < end; i += 2) {
    // Spans are short: these loops are several times quicker than a subarray and a `set` for each.
    let to = corner + (spans[i] ?? 0);
    const stop = from + (spans[i + 1] ?? 0);
    for (; from + 4 <= stop; from += 4, to += 4) frame.setInt32(to, solid.getInt32(from, true), true);
    while (from < stop) frame.setUint8(to++, solid.getUint8(from++));
  }
  for (let i = 0; i < fringe.length && (fringe[i] ?? 0) < end; i += 2) {
    const at = corner + (fringe[i] ?? 0);
    frame.setUint8(at, palette.blend(fringe[i + 1] ?? 0, frame.getUint8(at)));
  }
}
