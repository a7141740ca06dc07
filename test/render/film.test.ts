import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { begin, record } from '../../src/engine/history.ts';
import { shotsSince } from '../../src/engine/table-view.ts';
import { filmWin } from '../../src/render/film.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';
import { paintWin } from '../../src/render/win.ts';
import { MINUTE } from '../../src/support/clock.ts';
import { en } from '../../src/words/en/index.ts';
import { winningLine } from '../support/lines.ts';

const history = winningLine('5').reduce(record, begin(openingOf('5')));
const still = () => paintWin({ title: 'Won', ribbon: 'Ann', facts: [] }, DEFAULT_THEME);
const film = (moves, patienceMs) =>
  filmWin(
    shotsSince(history, history.cursor - moves),
    still(),
    DEFAULT_THEME,
    en.picture.labels,
    console,
    patienceMs,
  );

test.each([2, 20, 45])(
  'a film of %i moves plays once, within 5 s and 600 KB, between two stills',
  async (moves) => {
    const file = await film(moves, MINUTE);
    const gif = new GifReader(file);
    const frames = [...Array(gif.numFrames()).keys()];
    const [first, second, last] = [0, 1, frames.length - 1].map((frame) => {
      const pixels = Buffer.alloc(4 * gif.width * gif.height);
      gif.decodeAndBlitFrameRGBA(frame, pixels);
      return pixels;
    });
    expect([gif.loopCount(), first.equals(last), first.equals(second)]).toEqual([null, true, false]);
    expect(frames.length).toBeGreaterThan(10);
    expect(frames.reduce((ms, frame) => ms + 10 * gif.frameInfo(frame).delay, 0)).toBeLessThanOrEqual(5000);
    expect(file.length).toBeLessThanOrEqual(600_000);
  },
);

test('a late film is given up, for the still to take its place', async () => {
  expect(await film(20, 0)).toBeUndefined();
});

test('a film that fails is logged, and given up', async () => {
  const logged = [];
  const log = { warn: (fields) => logged.push(fields) };
  const broken = [{ ...shotsSince(history, 0)[0], after: undefined }];
  expect(await filmWin(broken, still(), DEFAULT_THEME, en.picture.labels, log, MINUTE)).toBeUndefined();
  expect(logged).toEqual([{ err: expect.any(Error) }]);
});
