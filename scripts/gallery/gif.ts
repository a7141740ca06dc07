// Reads the bot's film of a win, and writes the README's animation.

import { type Canvas, createCanvas } from '@napi-rs/canvas';
import gifenc from 'gifenc';
import { GifReader } from 'omggif';

export interface Shot {
  readonly canvas: Canvas;
  readonly ms: number;
}

/** Gives each frame in turn, on one canvas that the next frame paints over. */
export function* framesOf(gif: Buffer): Generator<Shot> {
  const reader = new GifReader(gif);
  const canvas = createCanvas(reader.width, reader.height);
  const context = canvas.getContext('2d');
  const image = context.createImageData(reader.width, reader.height);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, image.data);
    context.putImageData(image, 0, 0);
    yield { canvas, ms: reader.frameInfo(frame).delay * 10 };
  }
}

const COLOURS = 127;
const KEEP_FRAME = 1;

/** Makes a GIF that loops. Each frame holds only the pixels that changed, in colours chosen for those. */
export async function animate(shots: AsyncIterable<Shot>): Promise<Buffer> {
  const encoder = gifenc.GIFEncoder();
  let shown: Uint32Array = new Uint32Array();
  for await (const { canvas, ms } of shots) {
    const { width, height } = canvas;
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer);
    const changed = [...pixels.keys()].filter((at) => pixels[at] !== shown[at]);
    const rgba = new Uint8ClampedArray(Uint32Array.from(changed, (at) => pixels[at] ?? 0).buffer);
    const palette = changed.length > 0 ? gifenc.quantize(rgba, COLOURS) : [[0, 0, 0]];
    const colours = gifenc.applyPalette(rgba, palette);
    // Index 0 is transparent, so the palette's own colours start at 1.
    const indices = new Uint8Array(pixels.length);
    for (const [index, at] of changed.entries()) indices[at] = (colours[index] ?? 0) + 1;
    encoder.writeFrame(indices, width, height, {
      palette: [[0, 0, 0], ...palette],
      colorDepth: Math.ceil(Math.log2(palette.length + 1)),
      delay: ms,
      dispose: KEEP_FRAME,
      transparent: true,
      transparentIndex: 0,
    });
    shown = pixels;
  }
  encoder.finish();
  return Buffer.from(encoder.bytes());
}
