import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { cardsOf } from '../../src/engine/cards.ts';
import { compose } from '../../src/render/compose.ts';
import { drawBoard, drawPicture } from '../../src/render/draw.ts';
import { type Composition, WIDTH } from '../../src/render/figure.ts';
import { CARD_WIDTH, INDEX_HEIGHT } from '../../src/render/layout.ts';
import { DEFAULT_THEME, type Scene } from '../../src/render/scene.ts';
import { en } from '../../src/words/en/index.ts';
import { clippedPieces, OPENING, SEED, viewOf, views } from './scenes.ts';

const { labels } = en.picture;
const spotlit = (scene: Scene) => compose(scene, labels).spotlit ?? [];
const named = (scene: Scene, name: RegExp) => spotlit(scene).filter(({ figure }) => name.test(figure.name));
const pixelsOf = (composition: Composition) => PNG.sync.read(drawPicture(composition, DEFAULT_THEME)).data;

/** A chain of up to six face-up cards anywhere on the table, whose last needs an unknown one. */
const locks: fc.Arbitrary<Scene> = views.chain((view) =>
  fc
    .shuffledSubarray(
      view.columns.flatMap(({ up }) => up),
      { minLength: 2, maxLength: 6 },
    )
    .map((cards) => ({ view, waits: cards.map((card, index) => ({ card, on: cards[index + 1] })) })),
);

describe('a lock', () => {
  it('lights each of its face-up cards, inside a long sequence too', () => {
    const view = viewOf(`#AS ${cardsOf('S').slice(1).reverse().join(' ')} ${cardsOf('H').join(' ')}///////`);
    const waits = (['AS', '9S', '8S', '4S', 'KH'] as const).map((card) => ({ card }));
    const stuck = named({ view, frozen: true, waits }, /stuck/);
    expect(new Set(stuck.map(({ figure }) => figure.name.split(' ')[1]))).toEqual(
      new Set(['9S', '8S', '4S', 'KH']),
    );
  });

  it('has an arrow for each wait, all inside the picture', () => {
    fc.assert(
      fc.property(locks, (scene) => {
        expect(named(scene, /^arrow/)).toHaveLength(scene.waits?.length ?? 0);
        expect(clippedPieces(compose(scene, labels))).toEqual([]);
      }),
      { seed: SEED },
    );
  });

  it('never hides the rank or suit of one of its cards under an arrow', () => {
    fc.assert(
      fc.property(locks, (scene) => {
        const composition = compose(scene, labels);
        const withArrows = pixelsOf(composition);
        const without = pixelsOf({ ...composition, spotlit: named(scene, /covered/) });
        expect(withArrows.equals(without)).toBe(false);
        for (const { x, y, height = 0 } of named(scene, /covered/)) {
          const start = 4 * ((y + Math.floor(Math.min(height, INDEX_HEIGHT) / 2)) * WIDTH + x + 4);
          const end = start + 4 * (CARD_WIDTH - 8);
          expect(withArrows.subarray(start, end)).toEqual(without.subarray(start, end));
        }
      }),
      { seed: SEED, numRuns: 15 },
    );
  });

  it('draws a wait on a face-down card the same whichever card that is, unless a review reveals it', () => {
    const draw = (scene: Partial<Scene>) => drawBoard({ view: OPENING, ...scene }, DEFAULT_THEME, labels);
    const waits = [{ card: '8H', on: 'AS' }] as const;
    expect(draw({ waits })).toEqual(draw({ waits: [{ card: '8H' }] }));
    expect(named({ view: OPENING, waits }, /^unknown/)).toHaveLength(1);
    expect(named({ view: OPENING, waits, revealed: [[], ['AS']] }, /^unknown/)).toEqual([]);
  });
});
