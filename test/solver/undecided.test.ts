// The real search, but out of budget wherever it would have proved a loss.
import { expect, test, vi } from 'vitest';
import { oddsOf } from '../../src/solver/odds.ts';
import { NEEDS_A_SHIFT } from './reference.ts';

const search = vi.hoisted(() => ({ givesUp: false }));
vi.mock('../../src/solver/search.ts', async (original) => {
  const real = await original();
  const decide = (...args) => {
    const found = real.decide(...args);
    return search.givesUp && found.verdict === 'unwinnable' ? { ...found, verdict: 'unknown' } : found;
  };
  return { ...real, decide };
});

test('an undecided search lowers no chance, and the odds are no longer called exact', () => {
  const decided = oddsOf(NEEDS_A_SHIFT);
  expect(decided.exact).toBe(true);
  expect(decided.prospects.at(-1).chance).toBeLessThan(1);
  search.givesUp = true;
  const undecided = oddsOf(NEEDS_A_SHIFT);
  expect(undecided).toMatchObject({ exact: false, layouts: decided.layouts });
  expect(new Set(undecided.prospects.map(({ chance }) => chance))).toEqual(new Set([1]));
});
