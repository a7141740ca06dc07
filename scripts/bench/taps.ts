// Counts the taps in a win, and what Finish and the lock notice add to a click.
import { openingOf } from '../../src/engine/deal.ts';
import { DIFFICULTIES, type Difficulty } from '../../src/engine/grade.ts';
import { begin, type History, positionOf } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { isWon, mask, type Position } from '../../src/engine/position.ts';
import { advance, isShift, legalMoves, type Move } from '../../src/engine/rules.ts';
import { historyAfter } from '../../src/play/board/actions.ts';
import { boardViewOf } from '../../src/play/board/board-view.ts';
import { findDeal } from '../../src/solver/grading.ts';
import { solve } from '../../src/solver/search.ts';
import { quantile } from '../lib/load.ts';

const DEALS = Number(process.argv[2] ?? 100);
const TARGETS = { none: '', buttons: 31, 'auto-play': 28 };
type Help = keyof typeof TARGETS;

const random = mersenneTwister(1n);
const viewTimes: number[] = [];

function solversMove(position: Position): Move {
  const solution = solve(position);
  if (solution.verdict !== 'winnable') throw new Error('A move that played itself lost the game.');
  return solution.moves[0] as Move;
}

/** Any move that keeps the win. A King is shifted only if nothing else does. */
function randomMove(position: Position): Move {
  const view = mask(position);
  const moves = legalMoves(view).filter(
    (move) => !isShift(view, move) && solve(advance(position, move).position).verdict === 'winnable',
  );
  return moves[Math.floor(random() * moves.length)] ?? solversMove(position);
}

/** The solver deals the reserve as late as it can, and Finish has to wait for that. */
const LINES = { random: randomMove, solver: solversMove };
type Line = keyof typeof LINES;

/** A move is one tap, or two for a King with a choice of columns. So is Finish, or a run of sure moves. */
function tapsToWin(history: History, help: Help, line: Line): number {
  const position = positionOf(history);
  if (isWon(mask(position))) return 0;
  const started = process.cpuUsage();
  const { autoplay, legal } = boardViewOf({ history, detours: [] }, true);
  const { user, system } = process.cpuUsage(started);
  if (help === 'buttons') viewTimes.push((user + system) / 1000);
  const autoPlay = help === 'auto-play';
  if (autoplay && help !== 'none') {
    return 1 + tapsToWin(historyAfter(history, { kind: 'autoplay' }, autoPlay), help, line);
  }
  const move = LINES[line](position);
  const columns = legal.filter(
    (each) => each !== 'deal' && move !== 'deal' && each.card === move.card,
  ).length;
  const taps = columns > 1 && position.reserve.length > 0 ? 2 : 1;
  return taps + tapsToWin(historyAfter(history, { kind: 'move', move }, autoPlay), help, line);
}

const dealsOf = (difficulty: Difficulty): History[] =>
  Array.from({ length: DEALS }, (_, seed) => begin(openingOf(findDeal(difficulty, seed))));
const mean = (numbers: readonly number[]): number =>
  Number((numbers.reduce((sum, each) => sum + each) / numbers.length).toFixed(2));

const deals = DIFFICULTIES.map(dealsOf);
console.log(`Taps to win ${DEALS} deals of each difficulty`);
console.table(
  (Object.keys(LINES) as Line[]).flatMap((line) =>
    (Object.keys(TARGETS) as Help[]).map((help) => {
      const taps = deals.map((games) => games.map((game) => tapsToWin(game, help, line)));
      const each = Object.fromEntries(DIFFICULTIES.map((name, index) => [name, mean(taps[index] ?? [])]));
      return { line, help, ...each, all: mean(taps.flat()), target: TARGETS[help] };
    }),
  ),
);
const [p99, worst] = [0.99, 1].map((share) => quantile(viewTimes, share).toFixed(1));
console.log(`CPU for a board's view: mean ${mean(viewTimes)} ms, p99 ${p99} ms, worst ${worst} ms`);
