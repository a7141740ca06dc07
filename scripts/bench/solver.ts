// Prints the solver's figures against their targets. Usage: tsx scripts/bench/solver.ts [size of the sample]
import { cpus } from 'node:os';
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES } from '../../src/engine/grade.ts';
import { isWon, mask, type Position } from '../../src/engine/position.ts';
import { type Move, play } from '../../src/engine/rules.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { solve } from '../../src/solver/search.ts';
import { report, reportWaits } from './solver-figures.ts';

const SAMPLE = Number(process.argv[2] ?? 50_000);
const FIRST_OF_SAMPLE = 100_000_000;
const WAITS = 300;

function wins(opening: Position, moves: readonly Move[]): boolean {
  let position: Position | undefined = opening;
  for (const move of moves) position &&= play(position, move)?.position;
  return position !== undefined && isWon(mask(position));
}

/** Times the shuffle and the search, and then replays each winning line through the engine. */
function survey(first: number, count: number): Record<'winnable' | 'unknown' | 'ms' | 'nodes', number> {
  const totals = { winnable: 0, unwinnable: 0, unknown: 0, ms: 0, nodes: 0 };
  for (let deal = first; deal < first + count; deal++) {
    const start = performance.now();
    const opening = openingOf(String(deal));
    const solution = solve(opening);
    totals.ms += performance.now() - start;
    totals.nodes += solution.nodes;
    totals[solution.verdict]++;
    if (solution.verdict === 'winnable' && !wins(opening, solution.moves)) {
      throw new Error(`The line for deal ${deal} does not win.`);
    }
  }
  const [ms, nodes] = [totals.ms / count, totals.nodes / count];
  console.log(
    `\nDeals ${first}-${first + count - 1}: ${totals.winnable} winnable, ${nodes.toFixed(1)} nodes a deal`,
  );
  return { ...totals, ms, nodes };
}

console.log(`${cpus()[0]?.model}, Node ${process.version}`);

const low = survey(1, 20_000);
report(`${low.unknown} undecided`, 'none', low.unknown === 0);
report(`${low.ms.toFixed(3)} ms a deal`, 'at most 0.4', low.ms <= 0.4);

console.log('\nWait for a winnable deal, through the pool');
const solver = startSolver();
await solver.assess('5');
for (const difficulty of DIFFICULTIES) {
  await reportWaits(difficulty, WAITS, (seed) => solver.findDeal(difficulty, seed));
}
await solver.close();

const sample = survey(FIRST_OF_SAMPLE, SAMPLE);
const share = sample.winnable / SAMPLE;
const margin = 1.96 * Math.sqrt((share * (1 - share)) / SAMPLE);
console.log(
  `${(100 * share).toFixed(3)}% ± ${(100 * margin).toFixed(3)} winnable (95%), ${sample.ms.toFixed(3)} ms a deal`,
);
report(`${sample.unknown} undecided`, 'at most 1 in 10,000', sample.unknown <= SAMPLE / 10_000);
