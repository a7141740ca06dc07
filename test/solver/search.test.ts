import { describe, expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { formatMove, formatPosition } from '../../src/engine/notation.ts';
import { joinedCount, mask } from '../../src/engine/position.ts';
import { solve } from '../../src/solver/search.ts';
import { position as parse, run, table } from '../support/positions.ts';
import {
  canBeWon,
  dice,
  EAGER,
  NEEDS_A_SHIFT,
  scatteredRuns,
  WINNABLE,
  wanderings,
  wins,
} from './reference.ts';

const solveDeal = (deal, budget) => solve(openingOf(deal), budget);
const dealsUpTo = (last) => Array.from({ length: last }, (_, index) => String(index + 1));

describe('deals', () => {
  test('of the first sixty, seven can be won and the rest are proved lost', () => {
    const notLost = dealsUpTo(60).filter((deal) => solveDeal(deal).verdict !== 'unwinnable');
    expect(notLost).toEqual(WINNABLE);
  });

  // 553 needs the relaxation's blame whole; 839 has a face-down base King; in 7261 a King's column matters.
  test.each([...WINNABLE, '553', '839', '4585', '7261'])(
    'the engine accepts the line for deal %s',
    (deal) => {
      expect(wins(openingOf(deal), solveDeal(deal).moves)).toBe(true);
    },
  );

  // A pruning rule that is unsound on full boards loses a few of these.
  test('of the first five hundred, no winnable one is missed', () => {
    expect(dealsUpTo(500).filter((deal) => solveDeal(deal).verdict === 'winnable')).toHaveLength(54);
  });

  test.each([
    ['4585', 'winnable'],
    ['4929', 'unwinnable'],
    ['19983', 'unwinnable'],
  ])('deal %s, which swamps a plain search, is %s within a small budget', (deal, verdict) => {
    expect(solveDeal(deal, 20_000).verdict).toBe(verdict);
  });

  test.each(['5', '37'])('one node too few leaves deal %s unknown', (deal) => {
    const solution = solveDeal(deal);
    expect(solveDeal(deal, solution.nodes)).toEqual(solution);
    expect(solveDeal(deal, solution.nodes - 1)).toEqual({ verdict: 'unknown', nodes: solution.nodes - 1 });
  });
});

describe('positions', () => {
  test('a won one needs no moves', () => {
    expect(solve(table([]))).toMatchObject({ verdict: 'winnable', moves: [] });
  });

  test('a card that lies on its face-down parent is stuck for good', () => {
    expect(solve(table([`#KS ${run('QS', '2S')}`, 'AS'])).verdict).toBe('unwinnable');
  });

  test('a join that only blocks a card for a while is still to blame', () => {
    const start = parse(
      `AD ${run('JS', '7S')} 8C ${run('KC', '9C')} ${run('KH', 'TH')} KS QS ${run('7C', 'AC')}/////` +
        `2D 7D AH 5D ${run('8H', '5H')} ${run('6S', 'AS')} JD 4D TD 9D/KD 2H 3D 6D 3H 8D/QD 9H 4H`,
    );
    expect(wins(start, solve(start).moves)).toBe(true);
  });

  test('a base King steps aside when that alone lets the reserve land well', () => {
    const { moves } = solve(NEEDS_A_SHIFT);
    expect(moves.slice(0, 2).map(formatMove)).toEqual(['KD>3', 'deal']);
    expect(wins(NEEDS_A_SHIFT, moves)).toBe(true);
  });
});

describe('against a search that prunes nothing', () => {
  /** Counts the losses that were small enough to confirm. */
  function confirmLosses(positions) {
    const verdicts = positions.map((position) => canBeWon(position, 150));
    expect(positions.filter((_, index) => verdicts[index]).map(formatPosition)).toEqual([]);
    return verdicts.filter((verdict) => verdict === false).length;
  }

  test('late positions, one move off a winning path', () => {
    const roll = dice(1);
    const turns = WINNABLE.flatMap((deal) => [...wanderings(deal, roll)]);
    const losses = turns.flatMap(({ losing }) => losing.map(({ position }) => position));
    expect(confirmLosses(losses.filter((position) => joinedCount(mask(position)) >= 15))).toBeGreaterThan(10);
  });

  test('positions that no deal leads to', () => {
    const roll = dice(2);
    const losses = [];
    for (let round = 0; round < 400; round++) {
      const position = scatteredRuns(roll, 6 + roll(14));
      const { verdict, moves } = solve(position, undefined, EAGER);
      if (verdict === 'winnable') expect(wins(position, moves), formatPosition(position)).toBe(true);
      else losses.push(position);
    }
    expect(confirmLosses(losses)).toBeGreaterThan(30);
  });
});
