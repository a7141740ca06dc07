import { afterEach, expect, test, vi } from 'vitest';
import { puzzleCommand } from '../../src/cli/puzzle.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { puzzleOpening } from '../../src/engine/puzzle.ts';
import { isPuzzle } from '../../src/solver/puzzles.ts';

afterEach(() => vi.restoreAllMocks());

const quiet = { writeErr: () => {} };
const run = (...args) =>
  puzzleCommand().exitOverride().configureOutput(quiet).parseAsync(args, { from: 'user' });

test('puzzles are printed as JSON, one a line', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  await run('--level', '2', '--count', '3', '--json');
  const lines = write.mock.calls.map(([line]) => String(line));
  const numbers = [...new Set(lines.map((line) => JSON.parse(line).puzzle))];
  expect(numbers.map(isPuzzle)).toEqual([true, true, true]);
  expect(lines).toEqual(
    numbers.map(
      (puzzle) => `{"puzzle":"${puzzle}","level":2,"position":"${formatPosition(puzzleOpening(puzzle))}"}\n`,
    ),
  );
});

test.each([
  ['--level', '8', '1, 2, 3, 4, 5, 6, 7'],
  ['--count', '0', 'whole number'],
])('%s %s is refused with what would do', async (option, value, advice) => {
  await expect(run(option, value)).rejects.toThrow(advice);
});
