// Prints the wait for a new puzzle against its target. Usage: tsx scripts/bench/puzzles.ts [puzzles a level]
import { cpus } from 'node:os';
import { PUZZLE_LEVELS, puzzleOpening } from '../../src/engine/puzzle.ts';
import { boardOf } from '../../src/solver/board.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { mean, treeOf } from '../../src/solver/puzzle-tree.ts';
import { lengthOf } from '../../src/solver/puzzle-weeding.ts';
import { reportWaits } from './solver-figures.ts';

const COUNT = Number(process.argv[2] ?? 300);

console.log(`${cpus()[0]?.model}, Node ${process.version}\n\nWait for a new puzzle, through the pool`);
const solver = startSolver();
await solver.assess('5');
for (const level of PUZZLE_LEVELS) {
  const numbers: string[] = [];
  await reportWaits(`Level ${level}`, COUNT, async (seed) =>
    numbers.push(await solver.findPuzzle(level, seed)),
  );
  const trees = numbers.map((number) => treeOf(boardOf(puzzleOpening(number))));
  const chance = 100 * mean(trees.map((tree) => tree.chance));
  const lengths = trees.map(lengthOf);
  const taps = mean(lengths.map((length) => length.taps));
  const decisions = mean(lengths.map((length) => length.decisions));
  console.log(
    `  on average, random play wins ${chance.toFixed(1)}%; ${taps.toFixed(1)} taps, ${decisions.toFixed(1)} with a losing move on offer`,
  );
}
await solver.close();
