import { expect, test } from 'vitest';
import { formatPosition } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { cannotLose } from '../../src/solver/finish.ts';
import { alwaysWins, wonGames } from '../solver/always-wins.ts';
import { dice, scatteredRuns } from '../solver/reference.ts';
import { hiddenCount } from '../support/positions.ts';

test('the proof agrees with a search of every legal move, from the end of real games back', () => {
  const tally = { true: 0, false: 0, hidden: 0 };
  for (const turns of wonGames(8)) {
    for (const { position } of turns.toReversed()) {
      const truth = position.reserve.length === 0 ? alwaysWins(position, 2000) : undefined;
      if (truth === undefined) break;
      expect(cannotLose(position), formatPosition(position)).toBe(truth);
      tally[truth]++;
      if (truth && hiddenCount(mask(position)) > 0) tally.hidden++;
    }
  }
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(50);
});

test('it agrees on scattered runs too, where Kings compete for columns', () => {
  const roll = dice(8);
  for (let checked = 0; checked < 2000; ) {
    const position = scatteredRuns(roll, 3 + roll(8));
    if (position.reserve.length > 0) continue;
    expect(cannotLose(position), formatPosition(position)).toBe(alwaysWins(position, Infinity));
    checked++;
  }
});
