import { createCanvas, loadImage } from '@napi-rs/canvas';

/** Gives each picture's file name and its bytes. */
export type Pictures = AsyncGenerator<[string, Buffer]>;

const GAP = 16;

/** Lays pictures out in rows of `across`, each scaled to `width`. A short one is lengthened by its last line. */
export async function sheetOf(pictures: readonly Buffer[], across: number, width: number): Promise<Buffer> {
  const images = await Promise.all(pictures.map((png) => loadImage(png)));
  const height = Math.max(...images.map((image) => (image.height * width) / image.width));
  const down = Math.ceil(images.length / across);
  const sheet = createCanvas(across * (width + GAP) - GAP, down * (height + GAP) - GAP);
  const context = sheet.getContext('2d');
  context.imageSmoothingQuality = 'high';
  for (const [index, image] of images.entries()) {
    const [x, y] = [(index % across) * (width + GAP), Math.floor(index / across) * (height + GAP)];
    context.drawImage(image, 0, image.height - 2, image.width, 1, x, y, width, height);
    context.drawImage(image, x, y, width, (image.height * width) / image.width);
  }
  return sheet.encode('png');
}
