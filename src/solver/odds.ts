import type { Card } from '../engine/cards.ts';
import type { Verdict } from '../engine/grade.ts';
import type { Position } from '../engine/position.ts';
import { isShift, type Move } from '../engine/rules.ts';
import { after, boardOf, moveOf } from './board.ts';
import { type Layouts, layoutsOf } from './layouts.ts';
import { subjectOf } from './lines.ts';
import { directPlans, type Plan, shiftingPlans } from './plays.ts';
import { stillWins } from './replay.ts';
import { decide } from './search.ts';

/** When to stop: at so many layouts that can be won, so many nodes in all, and so many in one search. */
const SAMPLED = { layouts: 60, nodes: 40_000, search: 3000 };
const EXACT = { layouts: Infinity, nodes: 500_000, search: 30_000 };

/** In points of a hundred. A smaller gap may be the sample's noise, and is more than a player can reckon. */
const CLEAR_GAP = 15;

export const isClearlyBelow = (chance: number, best: number): boolean =>
  Math.round(100 * (best - chance)) > CLEAR_GAP;

export interface Prospect {
  /** One move that cannot be reversed, after any shifts that prepare it. */
  readonly moves: readonly [Move, ...Move[]];
  readonly chance: number;
}

export interface Odds {
  /** Best first; none if no layout could be won. Shifts are weighed only if no move is sure without them. */
  readonly prospects: readonly Prospect[];
  /** How many layouts that can be won they rest on. */
  readonly layouts: number;
  /** Whether every layout was tried and every search decided. */
  readonly exact: boolean;
  readonly nodes: number;
}

function weigh(plans: readonly Plan[], { exhaustive, positions }: Layouts, most: number): Odds {
  const limits = exhaustive ? EXACT : SAMPLED;
  const tallies = plans.map((plan) => ({ plan, winnable: 0, unwinnable: 0, unknown: 0 }));
  let [layouts, nodes, exact] = [0, 0, exhaustive];
  const counted = (search: { verdict: Verdict; nodes: number }): Verdict => {
    nodes += search.nodes;
    exact &&= search.verdict !== 'unknown';
    return search.verdict;
  };
  for (const position of positions) {
    if (layouts >= Math.min(most, limits.layouts) || nodes >= limits.nodes) {
      exact = false;
      break;
    }
    const board = boardOf(position);
    const search = decide(board, limits.search);
    if (counted(search) !== 'winnable') continue;
    layouts++;
    for (const tally of tallies) {
      const next = tally.plan.reduce(after, board);
      tally[stillWins(next, search.line) ? 'winnable' : counted(decide(next, limits.search))]++;
    }
  }
  const prospects = tallies.map(({ plan, winnable, unwinnable }) => ({
    moves: plan.map(moveOf) as [Move, ...Move[]],
    // An undecided search is left out: it is no loss.
    chance: unwinnable === 0 ? 1 : Math.round((100 * winnable) / (winnable + unwinnable)) / 100,
  }));
  return { prospects: layouts > 0 ? prospects : [], layouts, exact, nodes };
}

/**
 * A move's chance: of the layouts of the unseen cards in which the position can be won, the share in which
 * it still can after that move, to the nearest hundredth. Rough odds stop at `most` layouts.
 */
export function oddsOf(
  position: Position,
  seen: ReadonlySet<Card> = new Set(),
  salt = 0,
  most = Infinity,
): Odds {
  const board = boardOf(position);
  const odds = weigh(directPlans(board), layoutsOf(position, seen, salt), most);
  const sure = odds.layouts === 0 || odds.prospects.some(({ chance }) => chance === 1);
  const plans = sure ? [] : shiftingPlans(board);
  const more =
    plans.length > 0 ? weigh(plans, layoutsOf(position, seen, salt), most) : { prospects: [], nodes: 0 };
  const prospects = [...odds.prospects, ...more.prospects].sort((a, b) => b.chance - a.chance);
  return { ...odds, prospects, nodes: odds.nodes + more.nodes };
}

/** The chance of a legal move. A shift can be reversed, and so keeps every win. */
export function chanceOf(move: Move, position: Position, { prospects }: Odds): number {
  if (isShift(position, move)) return prospects.length > 0 ? 1 : 0;
  return prospects.find(({ moves: [first] }) => subjectOf(first) === subjectOf(move))?.chance ?? 0;
}
