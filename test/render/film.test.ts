import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { cardsOf, SUITS } from '../../src/engine/cards.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { BARE_TABLE } from '../../src/render/art/table.ts';
import { cascade } from '../../src/render/cascade.ts';
import { drawPicture } from '../../src/render/draw.ts';
import { HEIGHT, WIDTH } from '../../src/render/figure.ts';
import { filmWin } from '../../src/render/film.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';
import { gathering, sweeping } from '../../src/render/storyboard.ts';
import { paintWin } from '../../src/render/win.ts';
import { advanceAll } from '../../src/solver/lines.ts';
import { MINUTE, SECOND } from '../../src/support/clock.ts';
import { winningLine } from '../support/lines.ts';
import { clippedPieces, played, SEED, THEMES } from './scenes.ts';

const before = (movesLeft: number) => advanceAll(openingOf('5'), winningLine('5').slice(0, -movesLeft));

/** No photograph compresses worse than this noise. */
async function noisyAvatar() {
  const canvas = createCanvas(128, 128);
  const image = canvas.getContext('2d').createImageData(128, 128);
  image.data.set(fc.sample(fc.nat(255), { seed: SEED, numRuns: image.data.length }));
  canvas.getContext('2d').putImageData(image, 0, 0);
  return loadImage(await canvas.encode('png'));
}

const winner = { player: '1', name: 'Ann', avatar: await noisyAvatar() };
const still = (theme = DEFAULT_THEME) =>
  paintWin({ title: 'Won', ribbon: 'Ann', winner, stars: 3, facts: [] }, theme);
const film = (movesLeft, theme = DEFAULT_THEME, patienceMs = MINUTE) =>
  filmWin(before(movesLeft), still(theme), theme, console, patienceMs);

/** Plays a GIF, and gives its first and last picture and those that it holds for a second or more. */
function watch(file: Buffer) {
  const gif = new GifReader(file);
  const screen = Buffer.alloc(4 * gif.width * gif.height);
  const delays = Array.from({ length: gif.numFrames() }, (_, frame) => 10 * gif.frameInfo(frame).delay);
  const held = delays.flatMap((ms, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, screen);
    return frame === 0 || ms >= SECOND ? [Buffer.from(screen)] : [];
  });
  return { loops: gif.loopCount(), delays, held };
}

test.each([
  [1, THEMES[0]],
  [20, THEMES[0]],
  [20, THEMES[3]],
])(
  'a film from %i moves before the win shows each suit whole, between two stills, in %o',
  async (moves, theme) => {
    const file = await film(moves, theme);
    const { loops, delays, held } = watch(file);
    const [first, suits, last] = held;
    const { pieces } = gathering(before(moves)).at(-1);
    expect(suits.equals(PNG.sync.read(drawPicture({ backdrop: BARE_TABLE, pieces }, theme)).data)).toBe(true);
    expect([loops, held.length, first.equals(last)]).toEqual([null, 3, true]);
    expect(delays.pop()).toBeGreaterThan(10 * MINUTE);
    expect(delays.reduce((sum, ms) => sum + ms)).toBeLessThanOrEqual(8 * SECOND);
    expect(file.length).toBeLessThanOrEqual(1_000_000);
  },
);

test('a film is the same whether its ending was made for it or kept from another game', async () => {
  const made = await film(1, THEMES[2]);
  await film(20, THEMES[2]);
  expect(made.equals(await film(1, THEMES[2]))).toBe(true);
});

test('any table gathers into the same four rows, from Ace to King, with no card outside the picture', () => {
  const rows = gathering(before(1)).at(-1).pieces;
  for (const suit of SUITS) {
    const row = cardsOf(suit).map((card) => rows.find(({ figure }) => figure.name.includes(` ${card} `)));
    expect(new Set(row.map(({ y }) => y)).size).toBe(1);
    expect(row.toSorted((a, b) => a.x - b.x)).toEqual(row);
  }
  const placesOf = (pieces) => pieces.map(({ figure, x, y }) => [figure.name, x, y]);
  fc.assert(
    fc.property(played, (position) => {
      const frames = gathering(position);
      expect(placesOf(frames.at(-1).pieces)).toEqual(placesOf(rows));
      expect(clippedPieces({ backdrop: BARE_TABLE, pieces: frames.flatMap(({ pieces }) => pieces) })).toEqual(
        [],
      );
    }),
    { seed: SEED, numRuns: 30 },
  );
});

test('the thrown cards bounce off the foot of the table, and their trails cross it', () => {
  const thrown = cascade().flatMap(({ pieces }) => pieces);
  const pieces = [...sweeping().flatMap((frame) => frame.pieces), ...thrown];
  expect(clippedPieces({ backdrop: BARE_TABLE, pieces })).toEqual([]);
  expect(cascade().every(({ isAdded }) => isAdded)).toBe(true);
  for (const name of new Set(thrown.map(({ figure }) => figure.name))) {
    const feet = thrown
      .filter(({ figure }) => figure.name === name)
      .map(({ figure, y }) => y + figure.height);
    expect(Math.min(...feet.slice(feet.indexOf(HEIGHT))), name).toBeLessThan(HEIGHT - 100);
  }
  expect(Math.min(...thrown.map(({ x }) => x))).toBeLessThan(WIDTH / 50);
});

test('a film that fails is logged, and given up', async () => {
  const logged = [];
  const log = { warn: (fields) => logged.push(fields) };
  expect(await filmWin({ columns: undefined }, still(), DEFAULT_THEME, log, MINUTE)).toBeUndefined();
  expect(logged).toEqual([{ err: expect.any(Error) }]);
});

test('a late film is given up, for the still to take its place', async () => {
  expect(await film(20, DEFAULT_THEME, 0)).toBeUndefined();
});
