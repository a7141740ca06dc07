import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { freeBytes } from '../../src/store/free-space.ts';

const MEBIBYTE = 2 ** 20;

test.each([
  [{ blocks: 100, bavail: 10, bsize: MEBIBYTE, frsize: 4096 }, 40_960],
  [{ blocks: 100, bavail: 10, bsize: 4096 }, 40_960],
  [{ blocks: 0, bavail: 0, bsize: 4096 }, Infinity],
])('a disk of %j has %d bytes free', (disk, bytes) => {
  expect(freeBytes(tmpdir(), disk)).toBe(bytes);
});

test.skipIf(process.platform === 'win32')('a large bsize with no frsize is not taken for the unit', () => {
  const { blocks, bavail, bsize } = statfsSync(tmpdir());
  expect(freeBytes(tmpdir(), { blocks, bavail, bsize: MEBIBYTE }) / (bavail * bsize)).toBeCloseTo(1, 0);
});
