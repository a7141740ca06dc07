import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { formatMove } from '../../src/engine/notation.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { trapsIn } from '../../src/solver/choices.ts';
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
  expect(moved.traps).toEqual({ avoided: 0, met: 0 });
  expect(wins(NEEDS_A_SHIFT, [move('KD>3'), ...moved.finish])).toBe(true);
});

test('nothing is blamed in a deal that was never winnable', () => {
  const analysis = analyse(openingOf('1'), [['deal']]);
  expect(analysis).toMatchObject({ opening: 'unwinnable', ending: 'unwinnable', moments: [] });
  expect(ratingsOf(analysis)).toEqual(['already-lost']);
});

const CHANCES = { '5H>3': 1, '9H>1': 0.9, 'JC>5': 0.5, deal: 0.2 };

test.each([
  ['a move near the best avoids the trap beside it', '9H>1', ['JC>5 at 0 avoided']],
  ['a trap that is offered again counts once', '5H>3 9H>1', ['JC>5 at 0 avoided']],
  ['a trap that is played in the end was not avoided', '5H>3 JC>5 9H>1 JC>5', ['JC>5 at 1 played']],
  ['an early deal is a trap only if it is played', '5H>3 deal', ['JC>5 at 0 avoided', 'deal at 1 played']],
])('%s', (_, played, expected) => {
  const prospects = Object.entries(CHANCES).map(([each, chance]) => ({ moves: [move(each)], chance }));
  const decisions = played.split(' ').map((each, cursor) => ({
    cursor,
    move: move(each),
    choice: { chance: CHANCES[each], bestChance: 1 },
    prospects,
  }));
  const traps = trapsIn(decisions);
  expect(
    traps.map(
      (trap) => `${formatMove(trap.move)} at ${trap.cursor} ${trap.isAvoided ? 'avoided' : 'played'}`,
    ),
  ).toEqual(expected);
  for (const trap of traps) expect(trap.choice.chance).toBe(CHANCES[formatMove(trap.move)]);
});
