import { openingOf } from '../engine/deal.ts';
import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty } from '../engine/grade.ts';
import { mersenneTwister } from '../engine/mersenne.ts';
import type { Position } from '../engine/position.ts';
import { boardOf, isWon, moveOf } from './board.ts';
import { findDeal } from './grading.ts';
import { advanceAll } from './lines.ts';
import { isClearlyBelow, oddsOf, type Prospect } from './odds.ts';
import { directPlans } from './plays.ts';
import { solve } from './search.ts';
import { isWonByHabit } from './tapping.ts';

const CHECK_BUDGET = 10_000;
/** Equally good moves lead to different positions, so one walk is not enough. */
const WALKS = 3;
/** Nearly every hard deal is unfair, and odds from this few layouts show that for less. They also pass over some fair ones. */
const ROUGH_LAYOUTS = 12;

const wins = (position: Position): boolean => solve(position, CHECK_BUDGET).verdict === 'winnable';

/** One of the best, at random. */
export function bestOf(prospects: readonly Prospect[], random: () => number): Prospect | undefined {
  const best = prospects.filter(({ chance }) => chance === prospects[0]?.chance);
  return best[Math.floor(random() * best.length)];
}

/** Whether, along one line of best-odds play, every move that would lose has clearly worse odds. */
function walksFairly(opening: Position, walk: number, layouts = Infinity): boolean {
  const random = mersenneTwister(BigInt(walk + 1));
  for (let position = opening; !isWon(boardOf(position)); ) {
    const board = boardOf(position);
    const plans = directPlans(board);
    const [first] = plans;
    // The first walk turns most deals down, and saves time by taking odds only where a move would lose.
    if (first && walk === 1 && plans.every((plan) => wins(advanceAll(position, plan.map(moveOf))))) {
      position = advanceAll(position, first.map(moveOf));
      continue;
    }
    const { prospects } = oddsOf(position, undefined, walk, layouts);
    const best = bestOf(prospects, random);
    if (!best) return false;
    const tempting = prospects.filter(({ chance }) => !isClearlyBelow(chance, best.chance));
    if (!tempting.every(({ moves }) => wins(advanceAll(position, moves)))) return false;
    position = advanceAll(position, best.moves);
  }
  return true;
}

function isFair(deal: DealNumber, difficulty: Difficulty): boolean {
  if (difficulty === 'hard' && !walksFairly(openingOf(deal), 1, ROUGH_LAYOUTS)) return false;
  for (let walk = 1; walk <= WALKS; walk++) if (!walksFairly(openingOf(deal), walk)) return false;
  return true;
}

/** One try is one winnable deal of that grade. */
export function findFairDeal(difficulty: Difficulty, seed: number): DealNumber | undefined {
  const deal = findDeal(difficulty, seed);
  return isFair(deal, difficulty) ? deal : undefined;
}

/** The same, for a deal that is also not won by always tapping the first button, or the last. */
export function findDaily(difficulty: Difficulty, seed: number): DealNumber | undefined {
  const deal = findDeal(difficulty, seed);
  return !isWonByHabit(openingOf(deal)) && isFair(deal, difficulty) ? deal : undefined;
}
