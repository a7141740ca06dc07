import { crc32, deflateSync } from 'node:zlib';
import { WIDTH } from './figure.ts';
import { rowsOf } from './frame.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const chunk = (type: string, data: Uint8Array): Uint8Array[] => [
  uint32(data.length),
  Buffer.from(type),
  data,
  uint32(crc32(data, crc32(type))),
];

const header = (height: number): Uint8Array[] =>
  chunk(
    'IHDR',
    Buffer.concat([uint32(WIDTH), uint32(height), Buffer.of(BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0)]),
  );
const END = chunk('IEND', Buffer.of());

/** Level 2 is as quick as level 1 here, and a tenth smaller. One chunk holds a whole board. */
const OPTIONS = { level: 2, chunkSize: 48 * 1024 };

/** Wraps a frame as a PNG. Canvas's encoder would filter and deflate four bytes a pixel instead of one. */
export function encodePng(frame: DataView, palette: Uint8Array): Buffer {
  const pixels = deflateSync(frame, OPTIONS);
  return Buffer.concat([
    SIGNATURE,
    ...header(rowsOf(frame)),
    ...chunk('PLTE', palette),
    ...chunk('IDAT', pixels),
    ...END,
  ]);
}
