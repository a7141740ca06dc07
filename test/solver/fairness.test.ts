import { expect, test, vi } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { findFairDeal } from '../../src/solver/fairness.ts';
import { assess, findDeal } from '../../src/solver/grading.ts';
import { advanceAll } from '../../src/solver/lines.ts';
import { oddsOf } from '../../src/solver/odds.ts';

// Whole games are weighed here, which is slow on a busy machine.
vi.setConfig({ testTimeout: 300_000 });

/** By a sample and a way of breaking ties that the check does not use. */
function bestOddsWins(position) {
  const [best] = oddsOf(position, new Set(), 77).prospects;
  return best ? bestOddsWins(advanceAll(position, best.moves)) : isWon(mask(position));
}

test('a fair deal keeps its grade, and another best-odds player wins it', () => {
  const deal = findFairDeal('hard', 13);
  expect(deal).toMatch(/^[1-9]\d{8}$/);
  expect(assess(deal)).toEqual({ verdict: 'winnable', difficulty: 'hard' });
  expect(bestOddsWins(openingOf(deal))).toBe(true);
});

test('a winnable deal that best-odds play loses is turned down', () => {
  expect(bestOddsWins(openingOf(findDeal('hard', 141)))).toBe(false);
  expect(findFairDeal('hard', 141)).toBeUndefined();
});
