import { randomInt } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { DIFFICULTIES, type Difficulty } from '../engine/grade.ts';
import { formatMove, parsePosition } from '../engine/notation.ts';
import { isWon, mask, type Position } from '../engine/position.ts';
import { legalMoves } from '../engine/rules.ts';
import { findFairDeal } from '../solver/fairness.ts';
import { chanceOf, type Odds, oddsOf } from '../solver/odds.ts';
import { describeProblem } from './problems.ts';

function basisOf({ layouts, exact }: Odds): string {
  const counted = layouts === 1 ? 'the one layout' : `${layouts} layouts`;
  if (layouts > 0) return `${exact ? 'Exact' : 'Sampled'}, over ${counted} in which the game can be won.`;
  return exact
    ? 'The game is lost, however the hidden cards lie.'
    : 'The game is lost in every layout of the hidden cards that was tried.';
}

function printOdds(position: Position, json: boolean): void {
  const view = mask(position);
  const odds = oddsOf(position);
  const moves = legalMoves(view)
    .map((move) => ({ move: formatMove(move), chance: chanceOf(move, position, odds) }))
    .sort((a, b) => b.chance - a.chance);
  if (json) {
    console.log(JSON.stringify({ moves }));
    if (odds.layouts === 0) console.error(basisOf(odds));
    return;
  }
  for (const { move, chance } of moves) console.log(`${move} ${`${Math.round(100 * chance)}%`.padStart(5)}`);
  if (moves.length > 0) console.log(basisOf(odds));
  else console.log(isWon(view) ? 'The game is won.' : 'No move is left: the game is lost.');
}

export const oddsCommand = (): Command =>
  new Command('odds')
    .description("print each move's chance of keeping the win, from the face-up cards alone")
    .argument('<position>', 'a position in quotes, as `deal` prints it')
    .option('--json', 'print the answer as JSON')
    .action((text: string, { json = false }: { json?: boolean }, command: Command): void => {
      const position = parsePosition(text);
      if (!position.ok) command.error(`error: ${describeProblem(position.problem)}`);
      printOdds(position.value, json);
    });

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999999.');
  return Number(text);
}

/** Prints each line as it is found, and stops quietly once nobody is reading. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  async function* paced(): AsyncGenerator<string> {
    for (const line of lines) {
      yield `${line}\n`;
      // Lets a write that failed be heard of before the next search.
      await setImmediate();
    }
  }
  await pipeline(paced, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

function* fairDeals(difficulty: Difficulty, count: number): Generator<string> {
  for (const found = new Set<string>(); found.size < count; ) {
    const deal = findFairDeal(difficulty, randomInt(2 ** 47));
    if (deal === undefined || found.has(deal)) continue;
    found.add(deal);
    yield deal;
  }
}

export const findCommand = (): Command =>
  new Command('find')
    .description('print the numbers of fair deals, which best-odds play wins with no luck needed')
    .addArgument(new Argument('<difficulty>', 'how hard for random play').choices(DIFFICULTIES))
    .option('--count <deals>', 'how many to find', parseCount, 1)
    .action((difficulty: Difficulty, { count }: { count: number }) =>
      printLines(fairDeals(difficulty, count)),
    );
