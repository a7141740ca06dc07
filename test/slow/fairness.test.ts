import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { findDaily, findFairDeal } from '../../src/solver/fairness.ts';
import { assess, findDeal } from '../../src/solver/grading.ts';
import { advanceAll } from '../../src/solver/lines.ts';
import { oddsOf } from '../../src/solver/odds.ts';
import { isWonByHabit } from '../../src/solver/tapping.ts';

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

test('a daily is a fair deal that is not won by habit', () => {
  const deal = findDaily('medium', 1013);
  expect([assess(deal).difficulty, bestOddsWins(openingOf(deal))]).toEqual(['medium', true]);
  expect(findDaily('hard', 141)).toBeUndefined();

  let seed = 0;
  while (!(isWonByHabit(openingOf(findDeal('medium', seed))) && findFairDeal('medium', seed))) seed++;
  expect(findDaily('medium', seed)).toBeUndefined();
});

test('find prints as many deals of the grade as were asked for, one a line', async () => {
  const script = `import { findCommand } from './src/cli/coach.ts';
    await findCommand().parseAsync(['easy', '--count', '2'], { from: 'user' });`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
  ]);
  expect(stdout).toMatch(/^(?:[1-9]\d{8}\n){2}$/);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((deal) => assess(deal).difficulty),
  ).toEqual(['easy', 'easy']);
});
