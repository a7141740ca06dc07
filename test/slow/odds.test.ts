import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { oddsOf } from '../../src/solver/odds.ts';
import { hiddenCards, reshuffled } from '../solver/games.ts';
import { byDefinition, chances, everyLayout, isDoubtful } from '../solver/odds-definition.ts';
import { canBeWon, dice, scatteredRuns } from '../solver/reference.ts';

const roll = dice(14);

test('odds are those of every layout tried with the engine alone', () => {
  const found = [];
  while (found.filter(isDoubtful).length < 12) {
    const position = scatteredRuns(roll, 3);
    if (hiddenCards(position).length > 4) continue;
    const expected = byDefinition(everyLayout(position), (layout) => canBeWon(layout, Infinity));
    expect(chances(position)).toEqual(expected);
    found.push(...expected);
  }
});

test('a sample comes close to a larger one that is drawn another way', () => {
  const opening = openingOf('5');
  const expected = byDefinition(Array.from({ length: 400 }, () => reshuffled(opening, roll)));
  expect(oddsOf(opening)).toMatchObject({ exact: false, layouts: 60 });
  for (const [index, chance] of chances(opening).entries()) {
    expect(Math.abs(chance - expected[index])).toBeLessThan(0.2);
  }
});
