import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { describeProblem } from '../../src/cli/problems.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { formatPosition, parseMove, parsePosition } from '../../src/engine/notation.ts';
import { run } from '../support/positions.ts';

test('the layout behind a deal number never changes', () => {
  const deals = ['1', '5', '31999', '32000', '123456789', '4294967296', '99999999999999999999'];
  const layouts = deals.map((deal) => formatPosition(openingOf(deal))).join('\n');
  expect(createHash('sha256').update(layouts).digest('hex')).toMatchInlineSnapshot(
    `"5f1fa843056601c82f7f2aced360403d5f262df4eba92ba2d8808f146c2566f2"`,
  );
});

test.each(['9S>8', '9S>0', '1S>2', '9S', 'Deal', ''])('%j is no move', (text) => {
  expect(describeProblem(parseMove(text).problem)).toContain('is not a move');
});

test.each([
  ['AS/2S', '8 parts'],
  ['XS///////', '"XS" is not a card'],
  ['AS/AS//////', 'AS appears twice'],
  [`${run('KS', '2S')}///////`, 'spades lack AS'],
  [`${run('KS', '2S')} #AS///////`, 'face down on a face-up card'],
  [`${run('KS', '2S')}/#AS//////`, 'Column 2 ends'],
  [`${run('KS', 'AS')}///////`, 'Column 1 ends'],
  [`${run('KS', '2S')}///////AS`, '3 cards or none'],
])('%j is no position', (text, cause) => {
  expect(describeProblem(parsePosition(text).problem)).toContain(cause);
});
