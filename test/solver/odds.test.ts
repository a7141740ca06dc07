import { expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { after, boardOf } from '../../src/solver/board.ts';
import { oddsOf } from '../../src/solver/odds.ts';
import { directPlans } from '../../src/solver/plays.ts';
import { stillWins } from '../../src/solver/replay.ts';
import { decide } from '../../src/solver/search.ts';
import { move } from '../support/positions.ts';
import { hiddenCards, reshuffled, wonGame } from './games.ts';
import { byDefinition, chances, everyLayout, isDoubtful } from './odds-definition.ts';
import { dice, NEEDS_A_SHIFT, WINNABLE, wanderings } from './reference.ts';

const roll = dice(14);
const positions = WINNABLE.flatMap((deal) => wonGame(deal).positions.slice(0, -1));
const withHidden = (count) => positions.filter((position) => hiddenCards(position).length === count);

test.each([0, 3, 4, 5, 6])('odds are exact in real games with %d cards hidden', (count) => {
  const sample = withHidden(count).slice(0, count < 6 ? 6 : 1);
  expect(sample.length).toBeGreaterThan(0);
  for (const position of sample) {
    expect(oddsOf(position).exact).toBe(true);
    expect(chances(position)).toEqual(byDefinition(everyLayout(position)));
  }
});

test('cards seen before a rewind keep their places', () => {
  const found = WINNABLE.slice(0, 4).flatMap((deal) => {
    const opening = openingOf(deal);
    const unseen = hiddenCards(opening).filter((_, index) => index % 4 === 2);
    const seen = new Set(hiddenCards(opening).filter((card) => !unseen.includes(card)));
    expect(chances(opening, seen)).toEqual(byDefinition(everyLayout(opening, unseen)));
    return chances(opening, seen);
  });
  expect(found.some(isDoubtful)).toBe(true);
});

test('moving unseen cards changes nothing', () => {
  for (const position of positions.filter((_, index) => index % 25 === 0)) {
    expect(oddsOf(reshuffled(position, roll))).toEqual(oddsOf(position));
    const seen = new Set(hiddenCards(position).slice(-3));
    expect(oddsOf(reshuffled(position, roll, seen), seen)).toEqual(oddsOf(position, seen));
  }
});

test('another salt draws another sample', () => {
  expect(oddsOf(openingOf('5'), new Set(), 1)).not.toEqual(oddsOf(openingOf('5')));
});

test('a shift is best only for the sake of the move that it prepares', () => {
  const { prospects } = oddsOf(NEEDS_A_SHIFT, new Set(NEEDS_A_SHIFT.reserve));
  expect(prospects[0]).toEqual({ moves: [move('KD>3'), 'deal'], chance: 1 });
  expect(prospects).toContainEqual({ moves: ['deal'], chance: 0 });
});

test('a replayed line never wins a lost board, and spares most searches', () => {
  const verdicts = [];
  for (const { position } of WINNABLE.flatMap((deal) => [...wanderings(deal, roll)])) {
    const board = boardOf(position);
    const { line } = decide(board, Infinity);
    for (const next of directPlans(board).map((plan) => plan.reduce(after, board))) {
      verdicts.push(stillWins(next, line) ? `replayed ${decide(next, Infinity).verdict}` : 'searched');
    }
  }
  expect(verdicts).not.toContain('replayed unwinnable');
  expect(verdicts.filter((verdict) => verdict === 'searched').length).toBeLessThan(verdicts.length / 2);
});
