import { Command, InvalidArgumentError } from 'commander';
import { openingOf } from '../engine/deal.ts';
import { formatMove, formatPosition, parsePosition } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import { readDealNumber } from '../reader/index.ts';
import { DEFAULT_BUDGET, solve } from '../solver/search.ts';
import { SECOND } from '../support/clock.ts';
import { describeProblem } from './problems.ts';

const PROGRESS_EVERY = 2 * SECOND;

interface Options {
  json?: boolean;
  budget: number;
}

interface Puzzle {
  /** How the output names it. */
  readonly name: { deal: string } | { position: string };
  readonly position: Position;
}

interface Batch {
  readonly count: bigint;
  readonly puzzles: Iterable<Puzzle>;
}

function* dealsBetween(first: bigint, last: bigint): Generator<Puzzle> {
  for (let deal = first; deal <= last; deal++)
    yield { name: { deal: `${deal}` }, position: openingOf(`${deal}`) };
}

function readBatch(text: string, refuse: (cause: string) => never): Batch {
  if (text.includes('/')) {
    const parsed = parsePosition(text);
    if (!parsed.ok) refuse(describeProblem(parsed.problem));
    const position = parsed.value;
    return { count: 1n, puzzles: [{ name: { position: formatPosition(position) }, position }] };
  }
  const range = readDealNumber(text).ok ? undefined : /^([^-]+)-([^-]+)$/.exec(text)?.slice(1);
  const ends = (range ?? [text]).map((end) => {
    const deal = readDealNumber(end);
    if (!deal.ok) refuse(`${JSON.stringify(end)} is not a deal number. ${describeProblem(deal.problem)}`);
    return BigInt(deal.value);
  });
  const [first = 0n, last = first] = ends;
  if (last < first) refuse(`The range runs backwards. Write it as ${last}-${first}.`);
  return { count: last - first + 1n, puzzles: dealsBetween(first, last) };
}

function parseBudget(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('Give a whole number of nodes, from 1.');
  return Number(text);
}

/** Waits for the line to be taken, so that a slow reader fills no buffer. False once the reader has gone. */
const print = (line: string): Promise<boolean> =>
  new Promise((resolve, fail) => {
    process.stdout.write(`${line}\n`, (error?: NodeJS.ErrnoException | null) =>
      error && error.code !== 'EPIPE' ? fail(error) : resolve(!error),
    );
  });

async function solveAll({ count, puzzles }: Batch, { json, budget }: Options): Promise<void> {
  // `print` hears of each failed write, which the stream would otherwise throw as well.
  process.stdout.on('error', () => {});
  const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  let done = 0;
  let reportedAt = performance.now();
  const report = (): void => {
    const verdicts = Object.entries(tally).map(([verdict, times]) => `${times} ${verdict}`);
    console.error(`${done} of ${count} deals: ${verdicts.join(', ')}`);
    reportedAt = performance.now();
  };

  for (const { name, position } of puzzles) {
    if (performance.now() - reportedAt >= PROGRESS_EVERY) report();
    const solution = solve(position, budget);
    const { verdict } = solution;
    const moves = verdict === 'winnable' ? solution.moves.map(formatMove) : undefined;
    const words = [...('deal' in name ? [name.deal] : []), verdict, ...(moves ?? [])];
    if (!(await print(json ? JSON.stringify({ ...name, verdict, moves }) : words.join(' ')))) return;
    tally[verdict]++;
    done++;
  }
  if (count > 1n) report();
}

export function solveCommand(): Command {
  return new Command('solve')
    .description('decide whether deals or a position can be won, and print a winning line')
    .argument('<what>', 'a deal (5), a range of deals (1-20000) or a position in quotes')
    .option('--json', 'print each answer as a line of JSON')
    .option('--budget <nodes>', 'answer "unknown" after this many nodes', parseBudget, DEFAULT_BUDGET)
    .action((what: string, options: Options, command: Command): Promise<void> => {
      const batch = readBatch(what, (cause) => command.error(`error: ${cause}`));
      return solveAll(batch, options);
    });
}
