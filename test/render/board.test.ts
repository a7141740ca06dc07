import { execFileSync } from 'node:child_process';
import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { mask } from '../../src/engine/position.ts';
import { Pen } from '../../src/render/art/pen.ts';
import { compose } from '../../src/render/compose.ts';
import { drawBoard, warmUp } from '../../src/render/draw.ts';
import { HEIGHT, WIDTH } from '../../src/render/figure.ts';
import { inksOf } from '../../src/render/inks.ts';
import { DEFAULT_THEME, type Scene, type Theme } from '../../src/render/scene.ts';
import { en } from '../../src/words/en/index.ts';
import { DEAD_END, OPENING, played, SEED, THEMES, viewOf, WON, withHiddenCardsReversed } from './scenes.ts';

const FOCUS_KINDS = ['picked', 'hint', 'mistake'] as const;
const FOLDED = viewOf(
  '#AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KH QH JH TH 9H/8H 7H 6H 5H 4H 3H 2H/#AH KD/' +
    'AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD////',
);
const BUSY: Scene = { view: FOLDED, moved: ['9H'], flipped: ['KD'] };

const draw = async (scene: Scene, theme = DEFAULT_THEME) =>
  drawBoard(scene, theme, en.picture.labels).toString('base64');

function paintOnCanvas(scene: Scene, theme: Theme): Uint8ClampedArray {
  const context = createCanvas(WIDTH, HEIGHT).getContext('2d');
  const pen = new Pen(context, inksOf(theme));
  const { backdrop, pieces } = compose(scene, en.picture.labels);
  backdrop.paint(pen);
  for (const piece of pieces) {
    const { width, height, paint } = piece.figure;
    pen.at(piece, () => pen.within([0, 0, width, piece.height ?? height], () => paint(pen)));
  }
  return context.getImageData(0, 0, WIDTH, HEIGHT).data;
}

/** Peak signal-to-noise ratio in decibels, over the colour channels. */
function likeness(a: Uint8Array, b: Uint8ClampedArray): number {
  let error = 0;
  for (let i = 0; i < a.length; i++) error += ((a[i] ?? 0) - (b[i] ?? 0)) ** 2;
  return 10 * Math.log10((255 ** 2 * WIDTH * HEIGHT * 3) / error);
}

describe('drawBoard', () => {
  it.each(THEMES)('decodes to what canvas paints in full colour, at one size, in %o', async (theme) => {
    const hint: Scene = { view: OPENING, focus: { kind: 'hint', moves: ['deal'] } };
    for (const scene of [BUSY, hint, { view: DEAD_END }, { view: WON }]) {
      const { width, height, data } = PNG.sync.read(drawBoard(scene, theme, en.picture.labels));
      expect([width, height]).toEqual([WIDTH, HEIGHT]);
      expect(likeness(data, paintOnCanvas(scene, theme))).toBeGreaterThan(37);
    }
  });

  it('changes no byte when the hidden cards change', async () => {
    await fc.assert(
      fc.asyncProperty(played, async (position) => {
        expect(await draw({ view: mask(withHiddenCardsReversed(position)) })).toBe(
          await draw({ view: mask(position) }),
        );
      }),
      { seed: SEED, numRuns: 20 },
    );
  });

  it('gives the same bytes in a fresh process with no system fonts, whatever was drawn before', async () => {
    warmUp();
    const script = `
      import { drawBoard } from '${new URL('../../src/render/draw.ts', import.meta.url)}';
      process.stdout.write(drawBoard(${JSON.stringify(BUSY)}, ${JSON.stringify(DEFAULT_THEME)}, ${JSON.stringify(en.picture.labels)}));`;
    const fresh = execFileSync(
      process.execPath,
      ['--import', 'tsx', '--input-type=module', '--eval', script],
      {
        env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
      },
    );
    expect(fresh.toString('base64')).toBe(await draw(BUSY));
  });

  it('keeps apart more boards at once than it has frames', async () => {
    const scenes = Array.from({ length: 11 }, (_, index) => (index % 3 === 0 ? BUSY : { view: OPENING }));
    const [busy, opening] = [await draw(BUSY), await draw({ view: OPENING })];
    const pictures = await Promise.all(scenes.map((scene) => draw(scene)));
    expect(pictures).toEqual(scenes.map((scene) => (scene === BUSY ? busy : opening)));
  });

  it('draws every mark and theme differently', async () => {
    const view = OPENING;
    const scenes: Scene[] = [
      { view },
      { view, frozen: true },
      { view, moved: ['8H'] },
      { view, flipped: ['TH'] },
      { view, waits: [{ card: '8H' }] },
      { view: { ...view, reserve: 0 } },
      { view: { ...view, lifted: ['C'] } },
      { view: { ...view, lifted: ['S'] } },
      ...FOCUS_KINDS.flatMap((kind): Scene[] => [
        { view, focus: { kind, moves: [{ card: '5H', to: 2 }] } },
        { view, focus: { kind, moves: ['deal'] } },
      ]),
    ];
    const pictures = await Promise.all(THEMES.flatMap((theme) => scenes.map((scene) => draw(scene, theme))));
    expect(new Set(pictures).size).toBe(pictures.length);
  });

  it('marks nothing for cards that have since been lifted', async () => {
    expect(await draw({ view: FOLDED, moved: ['AC'], flipped: ['KC'] })).toBe(await draw({ view: FOLDED }));
  });

  it('keeps an opening under 40 KB', async () => {
    expect(drawBoard({ view: OPENING }, DEFAULT_THEME, en.picture.labels).length).toBeLessThan(40_000);
  });
});
