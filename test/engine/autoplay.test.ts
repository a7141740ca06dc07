import fc from 'fast-check';
import { expect, test } from 'vitest';
import { autoplay } from '../../src/engine/autoplay.ts';
import { formatMove, formatPosition } from '../../src/engine/notation.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { advance, isSettled, legalMoves, play } from '../../src/engine/rules.ts';
import { run, table } from '../support/positions.ts';

const offered = (position) => {
  const offer = autoplay(position);
  return offer && [offer.kind, ...offer.moves.map(formatMove)].join(' ');
};

test('forced moves stop at a flip', () => {
  // The 5S that turns up could move next, and it would be the only move.
  const position = table([run('KS', '9S'), '#AS #2S #3S #4S #5S 6S 8S 7S']);
  expect(offered(position)).toBe('forced 8S>1 6S>1');
});

test('forced moves stop at a choice', () => {
  // Moving 7S uncovers 3S, so that 6S and 2S can then both move.
  expect(offered(table([`#KS ${run('QS', '9S')}`, '#4S #5S 6S 3S 7S 8S', '2S AS']))).toBe('forced 8S>1 7S>1');
});

test('forced moves never deal, and never shuffle a base King', () => {
  expect(offered(table([`#KS ${run('QS', '6S')}`, '4S 5S'], '3S 2S AS'))).toBe('forced 5S>1 4S>1');
  expect(offered(table([run('KS', '4S')], '3S 2S AS'))).toBeUndefined();
});

test('Finish waits until nothing is hidden', () => {
  expect(offered(table([run('KS', '3S'), '#AS 2S']))).toBeUndefined();
  expect(offered(table([run('KS', '3S'), 'AS 2S']))).toBe('finish 2S>1 AS>1');
});

function alwaysWins(position, seen = new Set()) {
  const key = formatPosition(position).split('/').sort().join();
  if (seen.has(key)) return true;
  seen.add(key);
  const moves = legalMoves(mask(position));
  if (moves.length === 0) return isWon(mask(position));
  return moves.every((move) => alwaysWins(advance(position, move).position, seen));
}

test('Finish is offered exactly when no order of play can lose, and wins', () => {
  const pieces = ['C', 'H', 'S'].flatMap((suit) =>
    ['KT', '97', '64', '3A'].map(([high, low]) => run(high + suit, low + suit).split(' ')),
  );
  const samples = fc.sample(
    fc.tuple(
      fc.shuffledSubarray(pieces, { minLength: 12 }),
      fc.array(fc.nat(6), { minLength: 12, maxLength: 12 }),
    ),
    { seed: 13, numRuns: 60, unbiased: true },
  );
  const outcomes = new Set();
  for (const [order, places] of samples) {
    const columns = Array.from({ length: 7 }, (_, column) => ({
      down: [],
      up: order.filter((_piece, index) => places[index] === column).flat(),
    }));
    if (!columns.every(isSettled)) continue;
    const position = { columns, reserve: [] };
    const offer = autoplay(position);
    outcomes.add(offer?.kind === 'finish');
    expect(offer?.kind === 'finish').toBe(alwaysWins(position));
    if (offer?.kind !== 'finish') continue;
    expect(isWon(mask(offer.moves.reduce((now, move) => play(now, move).position, position)))).toBe(true);
  }
  expect(outcomes.size).toBe(2);
});
