import { createCanvas } from '@napi-rs/canvas';
import { Pen } from './art/pen.ts';
import { release } from './canvas.ts';
import type { Figure } from './figure.ts';
import type { Sprite } from './frame.ts';
import { STRIDE } from './frame.ts';
import type { Inks } from './inks.ts';
import type { Palette } from './palette.ts';

export function rasterise({ width, height, paint }: Figure, inks: Inks, palette: Palette): Sprite {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  paint(new Pen(context, inks));
  const { data } = context.getImageData(0, 0, width, height);
  release(canvas);
  const pixels = new DataView(data.buffer, data.byteOffset);

  const solid = new Uint8Array(width * height);
  const spans: number[] = [];
  const fringe: number[] = [];
  let count = 0;
  for (let y = 0; y < height; y++) {
    let length = 0;
    for (let x = 0; x <= width; x++) {
      const pixel = x < width ? pixels.getInt32(4 * (y * width + x), true) : 0;
      if (pixel >>> 24 === 255) {
        solid[count++] = palette.nearest(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255);
        length++;
        continue;
      }
      if (length > 0) spans.push(y * STRIDE + x - length, length);
      if (pixel >>> 24 > 0) fringe.push(y * STRIDE + x, pixel);
      length = 0;
    }
  }
  return {
    solid: new DataView(solid.buffer.slice(0, count)),
    spans: Int32Array.from(spans),
    fringe: Int32Array.from(fringe),
  };
}
