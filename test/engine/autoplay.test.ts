import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sureMove, sureMoves } from '../../src/engine/autoplay.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { formatMove, formatPosition } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { advance, cardMoves, legalMoves, play } from '../../src/engine/rules.ts';
import { solve } from '../../src/solver/search.ts';
import { withHiddenCardsReversed } from '../render/scenes.ts';
import { hiddenCount, move, run, table } from '../support/positions.ts';

const after = (start, moves) => moves.reduce((now, next) => play(now, next).position, start);

const offered = (position) => sureMoves(position).map(formatMove).join(' ');

test('an offer stops at a flip', () => {
  // The 5S that turns up could move next, and it would be the only move.
  const position = table([run('KS', '9S'), '#AS #2S #3S #4S #5S 6S 8S 7S']);
  expect(offered(position)).toBe('8S>1 6S>1');
});

test('sure moves stop at a choice that may matter', () => {
  // Moving 7S uncovers 3S, so that 6S and 2S can then both move.
  expect(offered(table([`#KS ${run('QS', '9S')}`, '#4S #5S 6S 3S 7S 8S', '2S AS']))).toBe('8S>1 7S>1');
});

test('before the reserve a series is not called sure, since dealing first may be the win', () => {
  const position = after(openingOf('425987835'), '8S>5 QD>3 JD>3 5D>3'.split(' ').map(move));
  const onlyMove = (now) => cardMoves(mask(now))[0];
  const moves = [1, 2, 3, 4].reduce((line) => [...line, onlyMove(after(position, line))], []);
  expect(sureMoves(position)).toEqual([]);
  expect([position, after(position, moves)].map((now) => solve(now).verdict)).toEqual([
    'winnable',
    'unwinnable',
  ]);
  expect(sureMove(mask(position))).toBeUndefined();
});

test("among several moves, a join onto a King's run is sure, and a King with a column to spare", () => {
  const sure = (...columns) => formatMove(sureMove(mask(table(columns))) ?? 'deal');
  expect(sure('#AS 3S', '#2S 5S', '4S', run('KS', '6S'))).toBe('5S>4');
  const rest = ['3H 5H', '2H 4H', '3S 5S', '2S 4S'];
  const [spades, hearts] = [`AS ${run('KS', '6S')} AH`, `#KH ${run('QH', '6H')}`];
  expect(sure(spades, hearts.replace('6H', `6H ${rest[0]}`), ...rest.slice(1))).toBe('KS>6');
  // The one empty column may be needed for the King of hearts, who is still face down.
  expect(sureMove(mask(table([spades, `${hearts} 3H`, '5H', ...rest.slice(1)])))).toBeUndefined();
});

/** Winnable positions after the reserve with a card still hidden, a few dozen from each winnable deal. */
function* winnablePositions(deals) {
  function* search(position, seen) {
    const key = formatPosition(position).split('/').sort().join();
    if (seen.size >= 40 || seen.has(key) || hiddenCount(mask(position)) === 0) return;
    seen.add(key);
    if (solve(position).verdict !== 'winnable') return;
    yield position;
    for (const next of legalMoves(mask(position))) yield* search(advance(position, next).position, seen);
  }
  for (const deal of deals) {
    const line = solve(openingOf(deal), 100).moves;
    if (line) yield* search(after(openingOf(deal), line.slice(0, line.indexOf('deal') + 1)), new Set());
  }
}

test('no sure move or offer loses a winnable game, or tells of a hidden card', () => {
  const deals = fc.sample(fc.integer({ min: 1, max: 31999 }).map(String), {
    seed: 11,
    numRuns: 1500,
    unbiased: true,
  });
  let offers = 0;
  for (const position of winnablePositions(deals)) {
    const sure = sureMove(mask(position));
    if (!sure) continue;
    expect(solve(play(position, sure).position).verdict, formatPosition(position)).toBe('winnable');
    const offer = sureMoves(position);
    if (offer.length < 2) continue;
    offers++;
    expect(solve(after(position, offer)).verdict, formatPosition(position)).toBe('winnable');
    expect(sureMoves(withHiddenCardsReversed(position))).toEqual(offer);
  }
  expect(offers).toBeGreaterThan(2000);
}, 120_000);
