import { openingOf } from '../engine/deal.ts';
import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty } from '../engine/grade.ts';
import { mersenneTwister } from '../engine/mersenne.ts';
import { after, type Board, boardOf, DEAL, isWon } from './board.ts';
import { cardPlays } from './plays.ts';
import { solve } from './search.ts';
import type { Assessment } from './solver.ts';

const PLAYOUTS = 100;
const ASSESS_BUDGET = 150_000;
/** Small, because another candidate is cheaper than a long search, and so are hints on the deal chosen. */
const CANDIDATE_BUDGET = 10_000;
const FIRST_NINE_DIGITS = 100_000_000;

/** Plays cards at random, and deals the reserve only when stuck. */
function winsPlayout(opening: Board, random: () => number): boolean {
  for (let board = opening; ; ) {
    const plays = cardPlays(board);
    if (plays.length === 0 && board.dealt) return isWon(board);
    board = after(board, plays.length === 0 ? DEAL : (plays[Math.floor(random() * plays.length)] ?? DEAL));
  }
}

/** The playouts are seeded by the deal, so that it always gets the same grade. */
function gradeOf(deal: DealNumber): Difficulty | 'wins itself' {
  const opening = boardOf(openingOf(deal));
  const random = mersenneTwister(BigInt(deal));
  let wins = 0;
  for (let playout = 0; playout < PLAYOUTS; playout++) if (winsPlayout(opening, random)) wins++;
  const share = wins / PLAYOUTS;
  if (share > 0.8) return 'wins itself';
  if (share >= 0.3) return 'easy';
  return share >= 0.05 ? 'medium' : 'hard';
}

export function assess(deal: DealNumber): Assessment {
  const { verdict } = solve(openingOf(deal), ASSESS_BUDGET);
  if (verdict !== 'winnable') return { verdict };
  const grade = gradeOf(deal);
  return { verdict, difficulty: grade === 'wins itself' ? 'easy' : grade };
}

/** Draws each candidate afresh: counting up from one would favour the deals that follow long gaps. */
export function findDeal(difficulty: Difficulty, seed: number): DealNumber {
  const random = mersenneTwister(BigInt(seed) + 1n);
  for (;;) {
    const deal = String(FIRST_NINE_DIGITS + Math.floor(random() * 9 * FIRST_NINE_DIGITS));
    if (solve(openingOf(deal), CANDIDATE_BUDGET).verdict === 'winnable' && gradeOf(deal) === difficulty)
      return deal;
  }
}
