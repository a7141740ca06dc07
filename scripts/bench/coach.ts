// Prints the coach's figures against their targets.
// Usage: tsx scripts/bench/coach.ts [deals of each grade] [analysis|reasons|fairness|waits] [easy|medium|hard]
import { cpus } from 'node:os';
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES, type Difficulty } from '../../src/engine/grade.ts';
import { type History, stepsOf } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { isWon, mask, type Position } from '../../src/engine/position.ts';
import { advance, isShift, legalMoves, type Move, type Step } from '../../src/engine/rules.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { bestOf, findFairDeal } from '../../src/solver/fairness.ts';
import { isLosing } from '../../src/solver/findings.ts';
import { findDeal } from '../../src/solver/grading.ts';
import { advanceAll } from '../../src/solver/lines.ts';
import { isLocked, lockOf } from '../../src/solver/locks.ts';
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

type Chooser = (steps: readonly Step[]) => Step | undefined;

/** Turns a card up if it can, and holds the reserve back. */
const casual: Chooser = (steps) => steps.find(({ flipped }) => flipped.length > 0) ?? steps[0];

/** Makes any card move, and deals only when there is none. */
function careless(seed: number): Chooser {
  const random = mersenneTwister(BigInt(seed));
  return (steps) => {
    const cards = steps.filter(({ move }) => move !== 'deal');
    return cards[Math.floor(random() * cards.length)] ?? steps[0];
  };
}

function lineToEnd(position: Position, choose: Chooser): Move[] {
  const view = mask(position);
  const steps = legalMoves(view).flatMap((move) => (isShift(view, move) ? [] : advance(position, move)));
  const step = choose(steps);
  return step ? [step.move, ...lineToEnd(step.position, choose)] : [];
}

function gameOf(difficulty: Difficulty, seed: number, choose = casual): History {
  const opening = openingOf(findDeal(difficulty, seed));
  const moves = lineToEnd(opening, choose);
  return { opening, moves, cursor: moves.length };
}

const casualGames = (count: number): History[] =>
  GRADES.flatMap((difficulty) => Array.from({ length: count }, (_, seed) => gameOf(difficulty, seed)));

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

/** What a lost game's player is told: by the review, and by the board as it first shows the loss. */
function toldOf(game: History): Record<string, boolean> | undefined {
  // With no budget for odds, only the losing move is weighed.
  const loss = analyse(game.opening, [game.moves], 0).moments.find(isLosing);
  if (!loss) return undefined;
  const example = loss.options.find(({ move }) => move === loss.move)?.example;
  const locked = stepsOf(game)
    .map(({ position }) => mask(position))
    .find(isLocked);
  return {
    'the review gives a reason': !!example,
    'with no move ahead': example?.length === 0,
    'the first lost board gives one': !!locked && !!lockOf(locked),
  };
}

function reasons(): void {
  for (const difficulty of GRADES) {
    for (const [player, chooserFor] of Object.entries({ casual: () => casual, careless })) {
      const losses: Record<string, boolean>[] = [];
      for (let seed = 0; losses.length < 10 * SIZE; seed++) {
        const told = toldOf(gameOf(difficulty, seed, chooserFor(seed)));
        if (told) losses.push(told);
      }
      const shares = Object.keys(losses[0] ?? {}).map(
        (name) =>
          `${name} ${((100 * losses.filter((told) => told[name]).length) / losses.length).toFixed(0)}%`,
      );
      console.log(`${difficulty}, ${losses.length} ${player} losses: ${shares.join(', ')}`);
    }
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
