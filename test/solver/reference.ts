import { cardsOf, SUITS } from '../../src/engine/cards.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { begin, record } from '../../src/engine/history.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { isWon, mask } from '../../src/engine/position.ts';
import { advance, isAtRest, legalMoves, play } from '../../src/engine/rules.ts';
import { advise } from '../../src/solver/advice.ts';
import { solve } from '../../src/solver/search.ts';
import { run, table } from '../support/positions.ts';

/** All that can be won of the first sixty. */
export const WINNABLE = ['5', '33', '37', '49', '56', '57', '58'];

/** Lost unless the King of diamonds leaves column 1 before the reserve is dealt. */
export const NEEDS_A_SHIFT = table(
  [run('KD', '2D'), 'KH QH JH', '', run('QS', 'AS'), '', `${run('KC', 'AC')} ${run('9H', 'AH')}`],
  'TH AD KS',
);

/** No patience, so that small positions try the loose reserve too. */
export const EAGER = 0;

/** A seeded source of whole numbers below a bound. */
export function dice(seed) {
  const random = mersenneTwister(BigInt(seed));
  return (bound) => Math.floor(random() * bound);
}

/** Whether the engine accepts every move, and the game ends won. */
export function wins(start, moves) {
  const end = moves.reduce((position, move) => position && play(position, move)?.position, start);
  return end !== undefined && isWon(mask(end));
}

/** Tries every legal move with the engine alone. Undefined if there are more than `limit` positions. */
export function canBeWon(start, limit) {
  const seen = new Set([formatPosition(start)]);
  const open = [start];
  while (open.length > 0) {
    if (seen.size > limit) return undefined;
    const position = open.pop();
    const view = mask(position);
    if (isWon(view)) return true;
    for (const move of legalMoves(view)) {
      const next = advance(position, move).position;
      if (seen.size < seen.add(formatPosition(next)).size) open.push(next);
    }
  }
  return false;
}

/**
 * Wanders through a winnable deal by random moves that keep the win. At each turn it gives the moves that do
 * and the moves that do not: a loss just off a winning path is where a pruning rule would go wrong.
 */
export function* wanderings(deal, roll) {
  let history = begin(openingOf(deal));
  for (let position = history.opening; !isWon(mask(position)); ) {
    const steps = legalMoves(mask(position)).map((move) => advance(position, move));
    const losing = steps.filter((step) => solve(step.position, undefined, EAGER).verdict === 'unwinnable');
    const winning = steps.filter((step) => !losing.includes(step));
    yield { history, position, winning, losing };
    const cardSteps = winning.filter(({ move }) => move !== 'deal');
    const choice = cardSteps.length > 0 && roll(4) > 0 ? cardSteps : winning;
    const step = choice[roll(choice.length)];
    history = record(history, step.move);
    position = step.position;
  }
}

/** What a person might type: some suits, cut into a few runs that are piled up at random. */
export function scatteredRuns(roll, cuts) {
  const runs = SUITS.slice(roll(3)).map((suit) => cardsOf(suit).reverse());
  for (let cut = 0; cut < cuts; cut++) {
    const run = runs[roll(runs.length)];
    if (run.length > 1) runs.push(run.splice(1 + roll(run.length - 1)));
  }
  const takeRun = () => runs.splice(roll(runs.length), 1)[0];
  const reserve = Array.from({ length: roll(3) > 0 ? 3 : 0 }, () => {
    const run = takeRun();
    if (run.length > 1) runs.push(run.splice(1));
    return run[0];
  });
  const piles = Array.from({ length: 7 }, () => []);
  const [width, shift] = [4 + roll(4), roll(7)];
  while (runs.length > 0) piles[(roll(width) + shift) % 7].push(...takeRun());
  const columns = piles.map((cards) => {
    const down = roll(4) === 0 && cards.length > 1 ? 1 : 0;
    return { down: cards.slice(0, down), up: cards.slice(down) };
  });
  return columns.every(isAtRest) ? { columns, reserve } : scatteredRuns(roll, cuts);
}

/** Where hints lead, stopping if they give out or run on past any honest game's length. */
export function followHints(start) {
  let position = start;
  for (let turn = 0; turn < 80 && !isWon(mask(position)); turn++) {
    const advice = advise(begin(position));
    if (advice.kind !== 'move') break;
    position = play(position, advice.move).position;
  }
  return position;
}
