import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Card, cardsOf } from '../../src/engine/cards.ts';
import { cardMoves, movableCards } from '../../src/engine/rules.ts';
import { compose } from '../../src/render/compose.ts';
import { heightOf, INDEX_HEIGHT, isCramped, layOut, ROOM, type Strip } from '../../src/render/layout.ts';
import type { Scene } from '../../src/render/scene.ts';
import { en } from '../../src/words/en/index.ts';
import { clippedPieces, DEAD_END, OPENING, SEED, UNJOINED, viewOf, views } from './scenes.ts';

const RUN = cardsOf('S').slice(1).reverse();

const folded = (rows: readonly Strip[]): Card[] =>
  rows.flatMap((row) => (row.kind === 'fold' ? row.cards : []));

const clipped = (scene: Scene): string[] => clippedPieces(compose(scene, en.picture.labels));

describe('layOut', () => {
  it('keeps every card in order, and folds none that can move or be built on', () => {
    fc.assert(
      fc.property(views, fc.integer({ min: 100, max: 600 }), (view, room) => {
        const needed = [...movableCards(view), ...view.columns.map(({ up }) => up.at(-1))];
        for (const column of view.columns) {
          const rows = layOut(column, room);
          const shown = rows.flatMap((row) => {
            if (row.kind === 'down') return '#';
            return row.kind === 'fold' ? row.cards : row.card;
          });
          expect(shown).toEqual([...'#'.repeat(column.down), ...column.up]);
          expect(folded(rows).filter((card) => needed.includes(card))).toEqual([]);
        }
      }),
      { seed: SEED },
    );
  });

  it('folds no more of a sequence than it must', () => {
    expect(folded(layOut({ down: 0, up: RUN }, ROOM))).toEqual([]);
    expect(folded(layOut({ down: 0, up: RUN }, 300))).toEqual(['QS', 'JS', 'TS', '9S', '8S']);
    expect(folded(layOut({ down: 0, up: RUN }, 100))).toEqual(RUN.slice(1, -1));
  });

  it('never folds a single card, and leaves less than two rows of the table free if it folds or shrinks', () => {
    fc.assert(
      fc.property(views, ({ columns }) => {
        for (const column of columns) {
          const rows = layOut(column, ROOM);
          expect(rows.filter((row) => row.kind === 'fold' && row.cards.length < 2)).toEqual([]);
          if (
            rows.some(({ kind, height }) => kind === 'fold' || (kind === 'covered' && height < INDEX_HEIGHT))
          )
            expect(ROOM - heightOf(rows)).toBeLessThan(60);
        }
      }),
      { seed: SEED, numRuns: 300 },
    );
  });

  it('shows a marked card and its parent in the middle of a fold', () => {
    const rows = layOut({ down: 0, up: RUN }, 200, ['7S']);
    expect(rows.flatMap((row) => ('card' in row ? row.card : []))).toEqual(['KS', '8S', '7S', '2S']);
  });
});

it('a board is cramped once a column has more than 18 rows', () => {
  const withColumnOf = (rows: number) =>
    viewOf(
      `${UNJOINED.slice(0, rows).join(' ')}/${UNJOINED.slice(rows, 36).join(' ')}/${UNJOINED.slice(36).join(' ')}/////`,
    );
  expect([OPENING, withColumnOf(18), withColumnOf(19)].map(isCramped)).toEqual([false, false, true]);
});

describe('compose', () => {
  const outlines = (scene: Scene, kind: string): number =>
    compose(scene, en.picture.labels).pieces.filter(({ figure }) => figure.name === `outline top ${kind}`)
      .length;

  it('outlines what a series moved in each column', () => {
    expect(outlines({ view: OPENING, moved: ['8H', '9D', 'JC', '7S'] }, 'moved')).toBe(3);
  });

  it('clips nothing, whichever move is marked', () => {
    fc.assert(
      fc.property(views, (view) => {
        const scenes = cardMoves(view).flatMap((move): Scene[] => [
          { view, moved: [move.card], flipped: [move.card] },
          { view, focus: { kind: 'hint', moves: [move] } },
          { view, focus: { kind: 'mistake', moves: [move] }, waits: [{ card: move.card, on: '9H' }] },
        ]);
        expect([{ view }, ...scenes].flatMap(clipped)).toEqual([]);
      }),
      { seed: SEED, numRuns: 300 },
    );
  });

  it('fits all 52 cards in one column, or 51 and a landing sign', () => {
    expect(clipped({ view: viewOf(`${UNJOINED.join(' ')}///////`), moved: ['7H'] })).toEqual([]);
    const view = viewOf(`${UNJOINED.filter((card) => card !== 'QS').join(' ')}/QS//////`);
    expect(clipped({ view, focus: { kind: 'picked', moves: [{ card: 'QS', to: 0 }] } })).toEqual([]);
  });

  it('puts up the sign at a dead end only', () => {
    const signed = [DEAD_END, OPENING].map((view) =>
      compose({ view }, en.picture.labels).pieces.some(({ figure }) => figure.name.startsWith('dead end')),
    );
    expect(signed).toEqual([true, false]);
  });
});
