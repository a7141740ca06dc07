import { describe, expect, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { formatMove, formatPosition } from '../../src/engine/notation.ts';
import { isWon, joinedCount, mask } from '../../src/engine/position.ts';
import { legalMoves, play } from '../../src/engine/rules.ts';
import { move, run, table } from '../support/positions.ts';

const legal = (position) => legalMoves(mask(position)).map(formatMove);
const SPADES_TO_TWO = run('KS', '2S');

describe('moves', () => {
  test('a card carries everything on it, and the card it uncovers turns up', () => {
    const step = play(openingOf('5'), move('5H>3'));
    expect(step.position.columns[0]).toEqual({ down: ['AH', '3D'], up: ['3C'] });
    expect(step.position.columns[2].up).toEqual(['8D', 'JC', 'QD', '6H', '5H', '8H', '9D', 'TH']);
    expect(step.flipped).toEqual(['3C']);
  });

  test.each([
    ['onto another suit', '9H>7'],
    ['onto a covered parent', '8H>6'],
    ['of a face-down card', '5C>4'],
    ['of a King onto a card', 'KS>1'],
  ])('no move %s', (_what, text) => {
    expect(play(openingOf('5'), move(text))).toBeUndefined();
  });

  test('a card cannot reach a parent in its own column, and nothing goes on an Ace', () => {
    expect(legal(table([`${run('KS', '4S')} 2S 3S`, 'AS']))).toEqual([]);
  });

  test('only a King goes to an empty column', () => {
    const position = table([`4S ${run('KS', '5S')} AS`, '2S 3S']);
    expect(legal(position)).toEqual(['KS>3', 'KS>4', 'KS>5', 'KS>6', 'KS>7']);
  });

  test('a base King may change columns before the reserve, and not after', () => {
    const before = table([run('KS', '8S'), '6S', '4S', '2S', 'AS 3S 5S 7S', run('KH', '4H')], 'AH 2H 3H');
    expect(legal(before)).toEqual(expect.arrayContaining(['KS>7', 'KH>7']));
    const after = play(before, 'deal').position;
    expect(legal(after).filter((text) => text.startsWith('K') || text === 'deal')).toEqual([]);
  });

  test('a King on a face-down card is not at the base', () => {
    expect(legal(table([`#AS ${SPADES_TO_TWO}`]))).toContain('KS>2');
  });

  test('the reserve lands on an empty column too', () => {
    const step = play(table(['', run('KS', '4S')], '3S AS 2S'), 'deal');
    expect(formatPosition(step.position)).toBe(`3S/${run('KS', '4S')} AS/2S/////`);
  });
});

describe('lifts', () => {
  test('a run lifts off other cards, and one of them turns up', () => {
    const step = play(table([`#2H #AH ${SPADES_TO_TWO}`, 'AS', run('KH', '3H')]), move('AS>1'));
    expect(step).toMatchObject({ lifted: ['S'], flipped: ['AH'] });
    expect(step.position.columns[0]).toEqual({ down: ['2H'], up: ['AH'] });
  });

  test('a run lifts on the column moved from', () => {
    const step = play(table([`${run('KS', 'AS')} 2H`, run('KH', '3H'), 'AH']), move('2H>2'));
    expect(step.lifted).toEqual(['S']);
    expect(step.position.columns[0].up).toEqual([]);
  });

  test('one move lifts on both columns', () => {
    const step = play(table([`${run('KS', 'AS')} AH`, run('KH', '2H')]), move('AH>2'));
    expect(step.lifted).toEqual(['S', 'H']);
    expect(isWon(mask(step.position))).toBe(true);
    expect(joinedCount(mask(step.position))).toBe(48);
  });

  test('one lift uncovers another', () => {
    const step = play(table([`${run('KH', 'AH')} ${SPADES_TO_TWO}`, 'AS']), move('AS>1'));
    expect(step.lifted).toEqual(['S', 'H']);
  });

  test('the reserve can finish a run', () => {
    const step = play(table([SPADES_TO_TWO, run('KH', '3H')], 'AS 2H AH'), 'deal');
    expect(step.lifted).toEqual(['S']);
  });

  test('a run whose King is face down stays', () => {
    const step = play(table([`#KS ${run('QS', '2S')}`, 'AS']), move('AS>1'));
    expect(step.lifted).toEqual([]);
    expect(legal(step.position)).toEqual([]);
  });

  test('a run with a card on its Ace stays', () => {
    expect(play(table([SPADES_TO_TWO, 'AS AH', run('KH', '2H')]), move('AS>1')).lifted).toEqual([]);
  });
});
