import { afterEach, expect, test, vi } from 'vitest';
import { findCommand, oddsCommand } from '../../src/cli/coach.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { formatMove, formatPosition } from '../../src/engine/notation.ts';
import { mask } from '../../src/engine/position.ts';
import { legalMoves } from '../../src/engine/rules.ts';
import { run } from '../support/positions.ts';

afterEach(() => vi.restoreAllMocks());

async function invoke(command, ...args) {
  const result = { out: [], err: [], code: 0 };
  vi.spyOn(console, 'log').mockImplementation((line) => result.out.push(line));
  vi.spyOn(console, 'error').mockImplementation((line) => result.err.push(line));
  command.exitOverride().configureOutput({ writeErr: (text) => result.err.push(text.trimEnd()) });
  try {
    await command.parseAsync(args, { from: 'user' });
  } catch (error) {
    result.code = error.exitCode;
  }
  return result;
}

const odds = (...args) => invoke(oddsCommand(), ...args);

test('odds are printed as JSON for every legal move, best first', async () => {
  const opening = openingOf('5');
  const { out, err } = await odds(formatPosition(opening), '--json');
  const { moves, ...rest } = JSON.parse(out.join(''));
  expect([rest, err]).toEqual([{}, []]);
  expect(moves.map(({ move }) => move).sort()).toEqual(legalMoves(mask(opening)).map(formatMove).sort());
  const chances = moves.map(({ chance }) => chance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(chances.at(0)).toBeLessThanOrEqual(1);
  expect(chances.at(-1)).toBeLessThan(chances.at(0));
});

const LOST = `KH QH JH 9H TH/${run('8H', '2H')}/AH/////`;

test.each([
  [`${run('KS', '2S')}/AS//////`, ['AS>1  100%', 'Exact, over the one layout in which the game can be won.']],
  [LOST, ['AH>2    0%', 'The game is lost, however the hidden cards lie.']],
  [`KH QH JH 9H TH/${run('8H', 'AH')}//////`, ['No move is left: the game is lost.']],
  ['///////', ['The game is won.']],
])('odds of %s read as a table', async (position, out) => {
  expect(await odds(position)).toEqual({ out, err: [], code: 0 });
});

test('JSON for a lost position keeps its shape, and stderr says why', async () => {
  expect(await odds(LOST, '--json')).toEqual({
    out: ['{"moves":[{"move":"AH>2","chance":0}]}'],
    err: ['The game is lost, however the hidden cards lie.'],
    code: 0,
  });
});

test.each([
  [oddsCommand, ['5'], 'A position has 8 parts'],
  [oddsCommand, ['KS KS///////'], 'KS appears twice'],
  [findCommand, ['brutal'], 'easy, medium, hard'],
  [findCommand, ['easy', '--count', '0'], 'whole number'],
  [findCommand, ['easy', '--count', '1.5'], 'whole number'],
])('bad input %# is refused with its cause', async (command, args, cause) => {
  expect(await invoke(command(), ...args)).toEqual({
    out: [],
    err: [expect.stringContaining(cause)],
    code: 1,
  });
});
