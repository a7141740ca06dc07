// Times drawBoard beside the plain way of making the same picture: paint it on a canvas, and call its encoder.

import { cpus } from 'node:os';
import { openingOf } from '../../src/engine/deal.ts';
import { mask } from '../../src/engine/position.ts';
import { drawBoard, warmUp } from '../../src/render/draw.ts';
import { DEFAULT_THEME } from '../../src/render/scene.ts';
import { en } from '../../src/words/en/index.ts';
import { quantile } from '../lib/load.ts';
import { drawPlainly, playOut } from '../lib/plain-board.ts';

const GAMES = 150;
/** The plain way is slow, so it draws only every so many boards. */
const PLAIN_EVERY = 12;

interface Sample {
  readonly ms: number;
  readonly kb: number;
}

async function sample(draw: () => Buffer | Promise<Buffer>): Promise<Sample> {
  const start = performance.now();
  const { length } = await draw();
  return { ms: performance.now() - start, kb: length / 1000 };
}

const measure = (samples: readonly Sample[], of: keyof Sample, share: number): number =>
  Number(
    quantile(
      samples.map((each) => each[of]),
      share,
    ).toFixed(2),
  );

const summary = (samples: readonly Sample[]): Record<string, number> => ({
  pictures: samples.length,
  'median ms': measure(samples, 'ms', 0.5),
  'p99 ms': measure(samples, 'ms', 0.99),
  'median KB': measure(samples, 'kb', 0.5),
  'largest KB': measure(samples, 'kb', 1),
});

const scenes = Array.from({ length: GAMES }, (_, game) => playOut(game + 1)).flat();
const start = performance.now();
warmUp();
const warmUpMs = performance.now() - start;

// Each board is drawn once, so painting the sprites that warmUp leaves out is in the figures.
const sprites: Sample[] = [];
const plain: Sample[] = [];
for (const [index, scene] of scenes.entries()) {
  sprites.push(await sample(() => drawBoard(scene, DEFAULT_THEME, en.picture.labels)));
  if (index % PLAIN_EVERY === 0) plain.push(await sample(() => drawPlainly(scene)));
}
const newTheme = await sample(() =>
  drawBoard({ view: mask(openingOf('1')) }, { fourColour: true, highContrast: false }, en.picture.labels),
);

console.log(`Drawing the board: ${cpus()[0]?.model}, Node ${process.versions.node}`);
console.table({
  drawBoard: summary(sprites),
  'canvas redraw and encode': summary(plain),
});
console.log(`${(measure(plain, 'ms', 0.5) / measure(sprites, 'ms', 0.5)).toFixed(1)}× faster at the median`);
console.log(`warmUp: ${warmUpMs.toFixed(0)} ms; first board in another theme: ${newTheme.ms.toFixed(0)} ms`);
