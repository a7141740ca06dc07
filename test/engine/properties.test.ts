import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsOf, DECK } from '../../src/engine/cards.ts';
import { positionOf, record, seek } from '../../src/engine/history.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { liftedSuits, mask } from '../../src/engine/position.ts';
import { movableCards } from '../../src/engine/rules.ts';
import { position, wander } from '../support/positions.ts';

const deals = fc.oneof(fc.constantFrom('5', '33', '37'), fc.bigInt(1n, 10n ** 20n - 1n).map(String));
const games = fc
  .tuple(deals, fc.array(fc.nat(99), { minLength: 1, maxLength: 80, size: 'max' }))
  .map(([deal, picks]) => wander(deal, picks));
const holds = (check) => fc.assert(fc.property(games, fc.nat(), check), { seed: 52, numRuns: 200 });

test('all 52 cards are always on the table, in the reserve or lifted', () => {
  holds(({ positions }) => {
    for (const now of positions) {
      const table = now.columns.flatMap(({ down, up }) => [...down, ...up]);
      const cards = [...table, ...now.reserve, ...liftedSuits(now).flatMap(cardsOf)];
      expect(cards.sort()).toEqual([...DECK].sort());
      expect(movableCards(mask(now)).length).toBeLessThanOrEqual(10);
    }
  });
});

test('undo restores the earlier position, and redo cancels it', () => {
  holds(({ history, positions }, pick) => {
    const cursor = pick % history.cursor;
    const undone = seek(history, cursor);
    expect(positionOf(undone)).toEqual(positions[cursor]);
    expect(seek(undone, history.cursor)).toEqual(history);
    expect(record(undone, history.moves[cursor]).moves).toEqual(history.moves);
  });
});

test('positions that differ only in hidden cards give the same view', () => {
  holds(({ positions }, pick) => {
    const now = positions[pick % positions.length];
    const hidden = [...now.columns.flatMap(({ down }) => down), ...now.reserve];
    const swap = (card) => hidden[(hidden.indexOf(card) + 1) % hidden.length];
    const other = {
      columns: now.columns.map(({ down, up }) => ({ down: down.map(swap), up })),
      reserve: now.reserve.map(swap),
    };
    expect(mask(other)).toEqual(mask(now));
  });
});

test('a position survives its notation', () => {
  holds(({ positions }) => {
    expect(position(formatPosition(positions.at(-1)))).toEqual(positions.at(-1));
  });
});
