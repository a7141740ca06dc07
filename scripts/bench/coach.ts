// Prints the coach's figures against their targets.
// Usage: tsx scripts/bench/coach.ts [deals of each grade] [analysis|reasons|fairness|waits] [easy|medium|hard]
import { cpus } from 'node:os';
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES, type Difficulty } from '../../src/engine/grade.ts';
import { type History, stepsOf } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { isWon, mask, type Position } from '../../src/engine/position.ts';
import { advance, isShift, legalMoves, type Move } from '../../src/engine/rules.ts';
import { reasonFor } from '../../src/play/review/reason.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { bestOf, findFairDeal } from '../../src/solver/fairness.ts';
import { findDeal } from '../../src/solver/grading.ts';
import { advanceAll } from '../../src/solver/lines.ts';
import { isLocked } from '../../src/solver/locks.ts';
import { oddsOf } from '../../src/solver/odds.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { solve } from '../../src/solver/search.ts';
import { quantile, report, reportWaits } from './solver-figures.ts';

const [size = '10', part, grade] = process.argv.slice(2);
const SIZE = Number(size);
const GRADES = DIFFICULTIES.filter((difficulty) => !grade || difficulty === grade);
/** Each differs from those of the fairness check. */
const RIVALS = [101, 102];

function cpuMs(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Turns a card up if it can, holds the reserve back, and plays to the end. */
function casualLine(position: Position): Move[] {
  const view = mask(position);
  const steps = legalMoves(view).flatMap((move) => (isShift(view, move) ? [] : advance(position, move)));
  const step = steps.find(({ flipped }) => flipped.length > 0) ?? steps[0];
  return step ? [step.move, ...casualLine(step.position)] : [];
}

function casualGame(difficulty: Difficulty, seed: number): History {
  const opening = openingOf(findDeal(difficulty, seed));
  const moves = casualLine(opening);
  return { opening, moves, cursor: moves.length };
}

const casualGames = (count: number): History[] =>
  GRADES.flatMap((difficulty) => Array.from({ length: count }, (_, seed) => casualGame(difficulty, seed)));

function analysis(): void {
  const games = casualGames(SIZE);
  const positions = games.flatMap((game) =>
    stepsOf(game)
      .slice(0, -1)
      .map(({ position }) => position),
  );
  const odds = positions.map((position) => cpuMs(() => oddsOf(position)));
  const whole = games.map(({ opening, moves }) => cpuMs(() => analyse(opening, [moves])));
  for (const [name, times, most] of [
    ['Odds', odds, 50],
    ['Analysis', whole, 1500],
  ] as const) {
    const [median, p90] = [quantile(times, 0.5), quantile(times, 0.9)];
    const figure = `${name}, of ${times.length}: median ${median.toFixed(0)} ms, p90 ${p90.toFixed(0)} ms`;
    report(figure, `median at most ${most}`, median <= most);
  }
}

function reasons(): void {
  for (const difficulty of GRADES) {
    const tally: Record<string, number> = {};
    const count = (name: string, holds = true): void => {
      tally[name] = (tally[name] ?? 0) + Number(holds);
    };
    const examples: number[] = [];
    for (let seed = 0; examples.length < 10 * SIZE; seed++) {
      const game = casualGame(difficulty, seed);
      // With no budget for odds, only the losing move is weighed.
      const [loss] = analyse(game.opening, [game.moves], 0).moments;
      if (!loss) continue;
      const { options, cursor, rating, move } = loss;
      const before = advanceAll(game.opening, game.moves.slice(0, cursor));
      const reason =
        options.map((option) => option.move === move && reasonFor(before, option)).find(Boolean) || undefined;
      const isVisible = (at: number): boolean =>
        isLocked(mask(advanceAll(game.opening, game.moves.slice(0, at))));
      count('losses');
      count('explained', reason !== undefined);
      count('at once', reason?.example.length === 0);
      count('mistakes', rating === 'mistake');
      count('told in steps', !!reason?.lastStep);
      count('visible at once', isVisible(cursor + 1));
      count('visible at the end', isVisible(game.cursor));
      examples.push(reason?.example.length ?? 0);
    }
    const share = (tally.explained ?? 0) / examples.length;
    report(`${difficulty}: ${(100 * share).toFixed(1)}% of losses have a reason`, '90%', share >= 0.9);
    console.log(`  ${JSON.stringify(tally)}, p90 of ${quantile(examples, 0.9)} moves into the lock`);
  }
}

function bestOddsWins(opening: Position, salt: number): boolean {
  const random = mersenneTwister(BigInt(salt));
  for (let position = opening; solve(position).verdict === 'winnable'; ) {
    const best = bestOf(oddsOf(position, new Set(), salt).prospects, random);
    if (!best) return isWon(mask(position));
    position = advanceAll(position, best.moves);
  }
  return false;
}

function fairness(): void {
  for (const difficulty of GRADES) {
    const deals: string[] = [];
    let tries = 0;
    const ms = cpuMs(() => {
      while (deals.length < SIZE) {
        const deal = findFairDeal(difficulty, 1000 + tries++);
        if (deal) deals.push(deal);
      }
    });
    const games = deals.flatMap((deal) => RIVALS.map((salt) => bestOddsWins(openingOf(deal), salt)));
    const won = games.filter(Boolean).length;
    const cost = `${(tries / SIZE).toFixed(1)} tries and ${(ms / SIZE / 1000).toFixed(1)} s a deal`;
    const figure = `${difficulty}: other best-odds players win ${won} of ${games.length} fair games; ${cost}`;
    report(figure, '90%', won >= 0.9 * games.length);
  }
}

async function waits(): Promise<void> {
  const solver = startSolver();
  const games = casualGames(SIZE);
  const gameAt = (index: number): History => games[index % games.length] as History;
  const keepBusy = async (work: (index: number) => Promise<unknown>): Promise<void> => {
    for (let index = 0; ; index++) await work(index);
  };
  const load = Promise.allSettled([
    keepBusy((seed) => solver.findFairDeal('hard', seed)),
    ...[true, false].map((background) =>
      keepBusy((index) => solver.analyse(gameAt(index).opening, [gameAt(index).moves], { background })),
    ),
  ]);
  await solver.assess('5');
  await reportWaits('A hint under load', 30 * SIZE, async (index) =>
    solver.advise({ ...gameAt(index), cursor: index % gameAt(index).cursor }),
  );
  await reportWaits('A new deal under load', 30 * SIZE, (seed) =>
    solver.findDeal(GRADES[seed % GRADES.length] ?? 'hard', seed),
  );
  await solver.close();
  await load;
}

const PARTS = Object.entries({ analysis, reasons, fairness, waits }).filter(
  ([name]) => !part || name === part,
);
if (!Number.isInteger(SIZE) || SIZE < 1 || PARTS.length === 0 || GRADES.length === 0) {
  throw new Error('Give a number of deals, then perhaps analysis, reasons, fairness or waits, then a grade.');
}
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const [, measure] of PARTS) await measure();
