import type { Verdict } from '../engine/grade.ts';
import type { Position } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import { type Blame, blameForBlocks, blames, union } from './blame.ts';
import { after, type Board, boardOf, cardOf, DEAL, isKing, isWon, moveOf, type Play } from './board.ts';
import { Losses } from './losses.ts';
import { arrangements, cardPlays } from './plays.ts';
import { refuteQuickly } from './relaxation.ts';

export type Solution =
  | { readonly verdict: 'winnable'; readonly moves: readonly Move[]; readonly nodes: number }
  | { readonly verdict: 'unwinnable' | 'unknown'; readonly nodes: number };

export const DEFAULT_BUDGET = 2_000_000;

/** How many nodes may fail below a board before it is worth asking whether the reserve is to blame at all. */
const PATIENCE = 400;

/** A board is lost, with something to blame; or the search ends on it. */
type Outcome = Blame | 'winnable' | 'unknown';

/** Depth first. Every step ends in a play that cannot be reversed, so no board is met below itself. */
class Search {
  nodes = 0;
  /** Filled from the win backwards. */
  readonly line: Play[] = [];
  readonly #losses = new Losses();
  readonly #budget: number;
  readonly #patience: number;

  constructor(budget: number, patience: number) {
    this.#patience = patience;
    this.#budget = budget;
  }

  visit(board: Board): Outcome {
    if (this.nodes >= this.#budget) return 'unknown';
    this.nodes++;
    if (isWon(board)) return 'winnable';
    const known = this.#losses.get(board);
    if (known !== undefined) return known;
    const outcome =
      refuteQuickly(board) ?? (board.dealt ? this.#afterReserve(board) : this.#beforeReserve(board));
    if (typeof outcome === 'number') this.#losses.add(board, outcome);
    return outcome;
  }

  /**
   * A shift only decides where the reserve lands, so it is never a step by itself. The order makes a line
   * fit for hints: it starts with the fewest shifts that can win, and deals only if no card play wins.
   */
  #beforeReserve(start: Board): Outcome {
    let doubtAt = this.nodes + this.#patience;
    for (const { board, shifts } of arrangements(start)) {
      for (const play of [...cardPlays(board), DEAL]) {
        const outcome = this.visit(after(board, play));
        if (outcome === 'winnable') this.line.unshift(...shifts, play);
        if (typeof outcome !== 'number') return outcome;
        if (this.nodes < doubtAt) continue;
        doubtAt = Infinity;
        const loose = this.#withLooseReserve(start);
        if (loose !== 'winnable') return loose;
      }
    }
    return 0;
  }

  /**
   * Plays on with the reserve cards free in their side columns. Dealing them can only get in the way, so
   * a loss here is a loss however they land. A win proves nothing, and its line is dropped.
   */
  #withLooseReserve(board: Board): Outcome {
    const outcome = this.visit({ ...board, dealt: true });
    this.line.length = 0;
    return outcome;
  }

  #afterReserve(board: Board): Outcome {
    let blame = 0;
    for (const play of cardPlays(board)) {
      const outcome = this.visit(after(board, play));
      if (outcome === 'winnable') this.line.unshift(play);
      if (typeof outcome !== 'number') return outcome;
      // Every win makes this join sooner or later, and making it now did no harm: no other play can do better.
      if (!isKing(cardOf(play)) && !blames(outcome, cardOf(play))) return outcome;
      blame = union(blame, outcome);
    }
    return union(blame, blameForBlocks(board));
  }
}

/** The line is empty unless the board is winnable. */
export function decide(
  board: Board,
  budget: number,
  patience = PATIENCE,
): { verdict: Verdict; line: readonly Play[]; nodes: number } {
  const search = new Search(budget, patience);
  const outcome = search.visit(board);
  return {
    verdict: typeof outcome === 'number' ? 'unwinnable' : outcome,
    line: search.line,
    nodes: search.nodes,
  };
}

/** Decides a position, looking at no more than `budget` boards. The same arguments give the same answer. */
export function solve(position: Position, budget = DEFAULT_BUDGET, patience = PATIENCE): Solution {
  const { verdict, line, nodes } = decide(boardOf(position), budget, patience);
  return verdict === 'winnable' ? { verdict, moves: line.map(moveOf), nodes } : { verdict, nodes };
}

/** Shares a budget among searches: each may spend half of what is left. */
export function rationed(budget: number): (position: Position) => Solution {
  let left = budget;
  return (position) => {
    const solution = solve(position, Math.floor(left / 2));
    left -= solution.nodes;
    return solution;
  };
}
