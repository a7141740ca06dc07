// Where to go back to from a loss. It rests on the cards that the player has seen, so it is no hint.
import type { Card } from '../engine/cards.ts';
import { mask, type Position } from '../engine/position.ts';
import { isShift, legalMoves, type Move } from '../engine/rules.ts';
import { boardOf } from './board.ts';
import { layoutsOf } from './layouts.ts';
import { advanceAll, movesAfter, seenOn, subjectOf, waypointsOf } from './lines.ts';
import { decide } from './search.ts';
import type { WayBack } from './solver.ts';

/** The search stops at so many layouts that can be won, or so many in all, and gives each position so many nodes. */
const LIMITS = { winnable: 20, layouts: 400, nodes: 3000 };
/** A landing can be won in this share of those layouts. Asking for more goes further back, and wins fewer games. */
const ENOUGH = 0.8;
/** This prime steps through every order of a few cards, so that the first twenty are a fair sample too. */
const STRIDE = 293;

function sampleOf(opening: Position, seen: ReadonlySet<Card>): { isWhole: boolean; layouts: Position[] } {
  const { exhaustive, positions } = layoutsOf(opening, seen, 0);
  const drawn: Position[] = [];
  for (const position of positions) if (drawn.push(position) === LIMITS.layouts && !exhaustive) break;
  const layouts = drawn.map((_, index) => drawn[(index * STRIDE) % drawn.length] as Position);
  return { isWhole: exhaustive && drawn.length <= LIMITS.layouts, layouts: layouts.slice(0, LIMITS.layouts) };
}

function isWornOut(opening: Position, lines: readonly (readonly Move[])[], before: readonly Move[]): boolean {
  const tried = movesAfter(before, lines).map(subjectOf);
  const view = mask(advanceAll(opening, before));
  return legalMoves(view).every((move) => isShift(view, move) || tried.includes(subjectOf(move)));
}

/**
 * Finds the latest position of the last line that can be won in most of the ways that the unseen cards might lie.
 * Each failure shows the player more cards, so the next answer is better. There is none if no layout can be won.
 */
export function wayBack(opening: Position, lines: readonly (readonly Move[])[]): WayBack | undefined {
  const moves = lines.at(-1) ?? [];
  const { isWhole, layouts } = sampleOf(opening, seenOn(opening, lines));
  let isExact = isWhole;
  const wins = (position: Position): boolean => {
    const { verdict } = decide(boardOf(position), LIMITS.nodes);
    isExact &&= verdict !== 'unknown';
    return verdict === 'winnable';
  };

  const landings: number[] = [];
  for (const layout of layouts) {
    if (landings.length === LIMITS.winnable) isExact = false;
    else if (wins(layout)) {
      // No lost position leads to one that can be won, so halving finds the last of those.
      const waypoints = waypointsOf({ opening: layout, moves, cursor: moves.length });
      let [won, lost] = [0, waypoints.length - 1];
      while (lost - won > 1) {
        const middle = (won + lost) >> 1;
        if (wins(waypoints[middle]?.position ?? layout)) won = middle;
        else lost = middle;
      }
      landings.push(waypoints[won]?.at ?? 0);
    }
  }
  landings.sort((a, b) => b - a);
  const [likely, safest] = [landings[Math.ceil(ENOUGH * landings.length) - 1], landings.at(-1)];
  if (likely === undefined || safest === undefined) return undefined;
  // Where every move has been tried in vain, the few layouts that are lost there have become the likely ones.
  const cursor = isWornOut(opening, lines, moves.slice(0, likely)) ? safest : likely;
  return { cursor, isSure: isExact && cursor === safest };
}
