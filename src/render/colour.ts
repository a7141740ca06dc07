// A picture with avatars needs full colour. Boards keep to a palette, since that is far quicker.
import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import { Pen } from './art/pen.ts';
import { WIDTH } from './figure.ts';
import { inksOf } from './inks.ts';
import type { Theme } from './scene.ts';

export function newPicture(height: number, theme: Theme): { canvas: Canvas; pen: Pen } {
  const canvas = createCanvas(WIDTH, height);
  return { canvas, pen: new Pen(canvas.getContext('2d'), inksOf(theme)) };
}

const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
const LARGEST_SIDE = 512;

/** A small file can claim to be a huge picture, so its size is read before it is decoded. */
export async function decodeAvatar(png?: Buffer): Promise<Image | undefined> {
  if (!png || png.length < 24 || !png.subarray(0, 16).equals(PNG_START)) return undefined;
  if (Math.max(png.readUInt32BE(16), png.readUInt32BE(20)) > LARGEST_SIDE) return undefined;
  return loadImage(png).catch(() => undefined);
}
