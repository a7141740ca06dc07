// A canvas must be released by hand. Its pixels lie outside the JavaScript heap, so the garbage collector is
// in no hurry to free them, and some 70 MB of finished pictures would pile up.
import { type Canvas, PngFilter } from '@napi-rs/canvas';

/** Frees the pixels at once, by the only means that the library has. The picture is gone afterwards. */
export function release(canvas: Canvas): void {
  canvas.width = 1;
  canvas.height = 1;
}

/** On our flat colours this is four times as quick as the library's default, and the file is smaller too. */
const PNG = { filters: PngFilter.None, compressionLevel: 3 };

/** Encodes a finished picture, and releases its canvas. */
export const finishPng = (canvas: Canvas): Promise<Buffer> =>
  canvas.encode('png', PNG).finally(() => release(canvas));
