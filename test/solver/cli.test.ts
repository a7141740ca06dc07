import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { solveCommand } from '../../src/cli/solve.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { move, run } from '../support/positions.ts';
import { wins } from './reference.ts';

afterEach(() => vi.restoreAllMocks());

async function solve(...args) {
  const result = { out: [], err: [], code: 0 };
  vi.spyOn(console, 'error').mockImplementation((line) => result.err.push(line));
  vi.spyOn(process.stdout, 'on').mockReturnThis();
  vi.spyOn(process.stdout, 'write').mockImplementation((line, done) => {
    result.out.push(line.trimEnd());
    done();
  });
  await solveCommand()
    .exitOverride()
    .configureOutput({ writeErr: (text) => result.err.push(...text.trimEnd().split('\n')) })
    .parseAsync(args, { from: 'user' })
    .catch((error) => {
      result.code = error.exitCode;
    });
  return result;
}

test('a range gives a line a deal, and a tally on stderr', async () => {
  const { out, err } = await solve('4-6');
  expect(out).toEqual([
    '4 unwinnable',
    expect.stringMatching(/^5 winnable( (..>\d|deal))+$/),
    '6 unwinnable',
  ]);
  expect(err.at(-1)).toBe('3 of 3 deals: 1 winnable, 2 unwinnable, 0 unknown');
});

test('--json gives moves that win', async () => {
  const { moves, ...answer } = JSON.parse((await solve('5', '--json')).out[0]);
  expect(answer).toEqual({ deal: '5', verdict: 'winnable' });
  expect(wins(openingOf('5'), moves.map(move))).toBe(true);
});

test('twenty digits keep their last one', async () => {
  const { out } = await solve('99999999999999999998-99999999999999999999', '--json');
  expect(out.map((line) => JSON.parse(line).deal)).toEqual(['99999999999999999998', '99999999999999999999']);
});

test('a position is solved', async () => {
  const position = `${run('KS', '2S')}/AS//////`;
  expect((await solve(position)).out).toEqual(['winnable AS>1']);
  expect(JSON.parse((await solve(position, '--json')).out[0])).toEqual({
    position,
    verdict: 'winnable',
    moves: ['AS>1'],
  });
});

test('a spent budget is unknown', async () => {
  expect((await solve('5', '--budget', '3')).out).toEqual(['5 unknown']);
});

test.each([
  [['9-3'], 'Write it as 3-9'],
  [['0'], 'deals start at 1'],
  [['0-5'], 'deals start at 1'],
  [['five'], 'not a deal number'],
  [['1-2-3'], 'not a deal number'],
  [['1'.repeat(21)], 'at most 20 digits'],
  [['KS/QS'], '8 parts'],
  [['5', '--budget', '0'], 'whole number of nodes'],
])('%j is refused in one line', async (args, reason) => {
  expect(await solve(...args)).toEqual({ out: [], err: [expect.stringContaining(reason)], code: 1 });
});

test('an endless range stops quietly when its reader leaves', async () => {
  const source = new URL('../../src/cli/solve.ts', import.meta.url);
  const script = `import { solveCommand } from '${source}'; await solveCommand().parseAsync();`;
  const child = spawn(process.execPath, [
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    script,
    `1-${10n ** 19n}`,
  ]);
  const errors = child.stderr.setEncoding('utf8').toArray();
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect((await errors).join('')).not.toMatch(/error/i);
});
