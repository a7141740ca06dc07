import { expect, test } from 'vitest';
import { formatMove, formatPosition } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { cannotLose, finishingMoves } from '../../src/solver/finish.ts';
import { hiddenCount, run, table } from '../support/positions.ts';
import { alwaysWins, wonGames } from './always-wins.ts';
import { dice, scatteredRuns, wins } from './reference.ts';

test('Finish does not wait for face-down cards to turn up', () => {
  expect(finishingMoves(table([run('KS', '3S'), '#AS 2S'])).map(formatMove)).toEqual(['2S>1', 'AS>1']);
});

test('Finish waits for the reserve, and is not offered where a face-down card loses', () => {
  expect(finishingMoves(table([run('KS', '4S')], '3S 2S AS'))).toEqual([]);
  expect(finishingMoves(table([run('KS', '4S'), '#AS #2S 3S']))).toHaveLength(3);
  expect(finishingMoves(table([run('KS', '4S'), '#2S #AS 3S']))).toEqual([]);
});

test('the proof agrees with a search of every legal move, on small positions', () => {
  const roll = dice(7);
  const tally = { true: 0, false: 0 };
  while (tally.true < 100) {
    const position = scatteredRuns(roll, 3 + roll(6));
    if (position.reserve.length > 0) continue;
    const truth = alwaysWins(position, Infinity);
    expect(cannotLose(position), formatPosition(position)).toBe(truth);
    if (truth) expect(wins(position, finishingMoves(position))).toBe(true);
    tally[truth]++;
  }
  expect(tally.false).toBeGreaterThan(100);
});

test('in real games it comes with cards still face down, wins, and gives up within its budget', () => {
  const firsts = [...wonGames(2)].map(
    (turns) => turns.find(({ position }) => finishingMoves(position).length > 0).position,
  );
  expect(firsts.some((position) => hiddenCount(mask(position)) > 0)).toBe(true);
  for (const position of firsts) {
    expect(wins(position, finishingMoves(position))).toBe(true);
    expect(cannotLose(position, 1)).toBe(false);
  }
});
