import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { advance, isShift, legalMoves } from '../../src/engine/rules.ts';
import { isWonByHabit } from '../../src/solver/tapping.ts';

const cardsFirst = (moves) => moves.filter((move) => move !== 'deal').at(-1) ?? moves.at(-1);
const TAPPERS = { first: (moves) => moves[0], last: (moves) => moves.at(-1), 'last card': cardsFirst };

function wins(deal, tap) {
  for (let position = openingOf(deal); ; ) {
    const view = mask(position);
    const move = tap(legalMoves(view).filter((each) => !isShift(view, each)));
    if (!move) return isWon(view);
    position = advance(position, move).position;
  }
}

const DEALS = Array.from({ length: 300 }, (_, index) => String(index + 1));

test.each(Object.entries(TAPPERS))('every deal won by always tapping the %s button is caught', (_, tap) => {
  const won = DEALS.filter((deal) => wins(deal, tap));
  expect(won.length).toBeGreaterThan(3);
  expect(won.filter((deal) => !isWonByHabit(openingOf(deal)))).toEqual([]);
});

test('most deals are not', () => {
  expect(DEALS.slice(0, 50).filter((deal) => isWonByHabit(openingOf(deal))).length).toBeLessThan(20);
});
