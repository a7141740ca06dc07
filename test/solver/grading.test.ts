import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { advance, cardMoves, isShift } from '../../src/engine/rules.ts';
import { assess, findDeal } from '../../src/solver/grading.ts';
import { dice } from './reference.ts';

const SEEDS = [0, 1, 2 ** 47 - 1];
const DEALS = Object.fromEntries(
  DIFFICULTIES.map((level) => [level, SEEDS.map((seed) => findDeal(level, seed))]),
);

function winsAtRandom(position, roll) {
  const view = mask(position);
  const moves = cardMoves(view).filter((move) => !isShift(view, move));
  if (moves.length === 0 && view.reserve === 0) return isWon(view);
  return winsAtRandom(advance(position, moves[roll(moves.length)] ?? 'deal').position, roll);
}

test.each(DIFFICULTIES)(
  '%s deals have nine digits, repeat by seed and are assessed as such',
  (difficulty) => {
    const deals = DEALS[difficulty];
    expect(new Set(deals).size).toBe(SEEDS.length);
    expect(findDeal(difficulty, SEEDS[0])).toBe(deals[0]);
    for (const deal of deals) {
      expect(deal).toMatch(/^[1-9]\d{8}$/);
      expect(assess(deal)).toEqual({ verdict: 'winnable', difficulty });
    }
  },
);

test.each([
  ['easy', 0.3, 0.8],
  ['medium', 0.05, 0.3],
  ['hard', 0, 0.05],
])(
  'random play through the engine wins %s deals between %d and %d of the time',
  (difficulty, least, most) => {
    const roll = dice(4);
    const openings = DEALS[difficulty].map(openingOf);
    const games = openings.flatMap((opening) =>
      Array.from({ length: 30 }, () => winsAtRandom(opening, roll)),
    );
    const share = games.filter(Boolean).length / games.length;
    expect(share).toBeGreaterThanOrEqual(least);
    expect(share).toBeLessThanOrEqual(most);
  },
);

test('an unwinnable deal has no difficulty', () => {
  expect(assess('1')).toStrictEqual({ verdict: 'unwinnable' });
});
