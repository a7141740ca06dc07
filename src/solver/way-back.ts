// Where to go back to from a loss. It rests on the cards that the player has seen, so it is no hint.
import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import type { Move } from '../engine/rules.ts';
import { boardOf } from './board.ts';
import { layoutsOf } from './layouts.ts';
import { commonLength, seenOn, waypointsOf } from './lines.ts';
import { decide } from './search.ts';
import type { WayBack } from './solver.ts';

/** The search stops after so many layouts, and gives each position so many nodes. */
const LIMITS = { layouts: 400, nodes: 3000 };
/** A landing can be won in that share of so many winnable layouts. Asking for more goes further back. */
const USUAL = { winnable: 20, share: 0.8 };
/** A failure that shows no new card would get the same answer again, so this much is asked after one. */
const CAUTIOUS = { winnable: 40, share: 1 };
/** It goes this many moves further back where that saves more of the layouts. */
const CHEAP_MOVES = 4;
/** This prime steps through every order of a few cards, so that the first ones taken are a fair sample too. */
const STRIDE = 293;

function sampleOf(
  opening: Position,
  seen: ReadonlySet<Card>,
  salt: number,
): { isWhole: boolean; layouts: Position[] } {
  const { exhaustive, positions } = layoutsOf(opening, seen, salt);
  const drawn: Position[] = [];
  for (const position of positions) if (drawn.push(position) === LIMITS.layouts && !exhaustive) break;
  const layouts = drawn.map(
    (_, index) => drawn[((index + salt * CAUTIOUS.winnable) * STRIDE) % drawn.length] as Position,
  );
  return { isWhole: exhaustive && drawn.length <= LIMITS.layouts, layouts: layouts.slice(0, LIMITS.layouts) };
}

/** After an Undo the last line is the start of the one before it, and the two are one try. */
function hasShownNothingNew(opening: Position, lines: readonly (readonly Move[])[]): boolean {
  const [last = [], before] = lines.toReversed();
  const isUndone = before && commonLength(last, before) === last.length;
  const earlier = lines.slice(0, isUndone ? -2 : -1);
  return earlier.length > 0 && seenOn(opening, earlier).size === seenOn(opening, lines).size;
}

/**
 * Finds the latest position of the last line that can be won in most of the ways that the unseen cards might lie.
 * A failure that shows more cards makes the next answer better. One that shows none brings a fresh sample, and more
 * caution. There is no answer if no layout can be won.
 */
export function wayBack(opening: Position, lines: readonly (readonly Move[])[]): WayBack | undefined {
  const moves = lines.at(-1) ?? [];
  const isCautious = hasShownNothingNew(opening, lines);
  const { winnable, share } = isCautious ? CAUTIOUS : USUAL;
  const salt = isCautious ? lines.flat().length : 0;
  const { isWhole, layouts } = sampleOf(opening, seenOn(opening, lines), salt);
  let isExact = isWhole;
  const wins = (position: Position): boolean => {
    const { verdict } = decide(boardOf(position), LIMITS.nodes);
    isExact &&= verdict !== 'unknown';
    return verdict === 'winnable';
  };

  const landings: number[] = [];
  for (const layout of layouts) {
    if (landings.length === winnable) isExact = false;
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
  const likely = landings[Math.ceil(share * landings.length) - 1];
  if (likely === undefined) return undefined;
  const cursor = Math.min(...landings.filter((landing) => landing >= likely - CHEAP_MOVES));
  return { cursor, isSure: isExact && cursor === landings.at(-1) };
}
