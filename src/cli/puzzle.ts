import { randomInt } from 'node:crypto';
import { Command, Option } from 'commander';
import { formatPosition } from '../engine/notation.ts';
import type { PuzzleNumber } from '../engine/puzzle.ts';
import { PUZZLE_LEVELS, type PuzzleLevel, puzzleOpening } from '../engine/puzzle.ts';
import { ratedAt } from '../solver/puzzle-list.ts';
import { puzzlesOf } from '../solver/puzzles.ts';
import { SetupError } from '../support/setup-error.ts';
import { parseCount, printLines } from './coach.ts';

/** The listed puzzles come first and at once, from a random start. Any more have to be searched for. */
function* numbersOf(level: PuzzleLevel): Generator<PuzzleNumber> {
  const listed = ratedAt(level).map(({ number }) => number);
  yield* [...listed.splice(randomInt(listed.length)), ...listed];
  const given = new Set(ratedAt(level).map(({ number }) => number));
  for (const number of puzzlesOf(level, randomInt(2 ** 47))) if (!given.has(number)) yield number;
}

function* linesOf(level: PuzzleLevel, count: number, json: boolean): Generator<string> {
  let found = 0;
  for (const puzzle of numbersOf(level)) {
    const position = formatPosition(puzzleOpening(puzzle));
    yield json ? JSON.stringify({ puzzle, level, position }) : `${puzzle} ${position}`;
    if (++found === count) return;
  }
  throw new SetupError(`Level ${level} has no more puzzles than these ${found}.`);
}

export const puzzleCommand = (): Command =>
  new Command('puzzle')
    .description('print new puzzles: the number and the position of each')
    .addOption(new Option('--level <level>', 'how hard').choices(PUZZLE_LEVELS.map(String)).default('1'))
    .option('--count <puzzles>', 'how many to find', parseCount, 1)
    .option('--json', 'print each as a line of JSON')
    .action(({ level, count, json = false }: { level: string; count: number; json?: boolean }) =>
      printLines(linesOf(Number(level) as PuzzleLevel, count, json)),
    );
