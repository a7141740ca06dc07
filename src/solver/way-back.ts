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
const USUAL = { winnable: 20, share: 0.9 };
/** A failure that shows no new card would get the same answer again, so this much is asked after one. */
const CAUTIOUS = { winnable: 40, share: 1 };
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

/**
 * Counts the tries, from the latest back, that have failed without showing a new card. A line that the last one only
 * retraces is the same try, taken back a little.
 */
function fruitlessTries(opening: Position, lines: readonly (readonly Move[])[]): number {
  const last = lines.at(-1) ?? [];
  const tries = lines.filter(
    (line, index) => index !== lines.length - 2 || commonLength(last, line) < last.length,
  );
  const seen = new Set<Card>();
  const wasFruitful = tries.map((line) => {
    const known = seen.size;
    for (const card of seenOn(opening, [line])) seen.add(card);
    return seen.size > known;
  });
  return tries.length - 1 - Math.max(0, wasFruitful.lastIndexOf(true));
}

/**
 * Finds the latest position of the last line that can be won in most of the ways that the unseen cards might lie.
 * A failure that shows more cards makes the next answer better. One that shows none brings a fresh sample, and more
 * caution. There is no answer if no layout can be won.
 */
export function wayBack(opening: Position, lines: readonly (readonly Move[])[]): WayBack | undefined {
  const moves = lines.at(-1) ?? [];
  const fruitless = fruitlessTries(opening, lines);
  const { winnable, share } = fruitless > 0 ? CAUTIOUS : USUAL;
  const { isWhole, layouts } = sampleOf(opening, seenOn(opening, lines), fruitless);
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
  const cursor = landings[Math.ceil(share * landings.length) - 1];
  return cursor === undefined ? undefined : { cursor, isSure: isExact && cursor === landings.at(-1) };
}
