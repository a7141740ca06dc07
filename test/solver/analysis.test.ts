import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { skillOf } from '../../src/solver/choices.ts';
import { move } from '../support/positions.ts';
import { NEEDS_A_SHIFT, wins } from './reference.ts';

const ratingsOf = ({ journey }) => journey.map(({ rating }) => rating);

test('thousands of shifts are no decisions, and the win starts from where they left the Kings', () => {
  const shifts = Array.from({ length: 2000 }, (_, index) => move(index % 2 ? 'KD>1' : 'KD>5'));
  const { journey, moments: losses } = analyse(NEEDS_A_SHIFT, [[...shifts, 'deal']]);
  expect(journey.slice(0, -1).every(({ rating, choice }) => rating === 'fine' && !choice)).toBe(true);
  expect(losses).toMatchObject([{ cursor: 2000, move: 'deal' }]);
  expect(wins(NEEDS_A_SHIFT, losses[0].win)).toBe(true);
  const moved = analyse(NEEDS_A_SHIFT, [[move('KD>3')]]);
  expect(moved.skill).toBeNull();
  expect(wins(NEEDS_A_SHIFT, [move('KD>3'), ...moved.finish])).toBe(true);
});

test('nothing is blamed in a deal that was never winnable', () => {
  const analysis = analyse(openingOf('1'), [['deal']]);
  expect(analysis).toMatchObject({ opening: 'unwinnable', ending: 'unwinnable', moments: [] });
  expect(ratingsOf(analysis)).toEqual(['already-lost']);
});

test.each([
  [[1, 1], 100],
  [[1, 0.6], 50],
  [[0.6, 0.6], 0],
  [[0.2, 0.2], 0],
  [[], null],
])('taking %j among chances of 1, 0.6 and 0.2 scores %s', (taken, skill) => {
  const prospects = [1, 0.6, 0.2].map((chance) => ({ moves: ['deal'], chance }));
  expect(skillOf(taken.map((chance) => ({ choice: { chance, bestChance: 1 }, prospects })))).toBe(skill);
});
