// Keeps a board's lines of play: the present one, and the detours that were taken back and then left.
import type { Card } from '../../engine/cards.ts';
import type { History } from '../../engine/history.ts';
import type { Position } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import { commonLength, seenOn } from '../../solver/lines.ts';
import type { Game } from '../../store/records.ts';

export type Lines = Pick<Game, 'history' | 'detours'>;

/**
 * A board keeps this many of its first detours, and as many of its latest. The first ones hold the choices
 * that were made before the cards were known, and the latest show what has just been tried.
 */
const KEPT_AT_EACH_END = 10;
const DETOURS_KEPT = 2 * KEPT_AT_EACH_END;

/**
 * Drops the middle detours once there are too many. One that was the first to show a card always stays, so
 * that the lines hold all that the player has seen.
 */
function thinned(opening: Position, detours: Lines['detours']): Lines['detours'] {
  if (detours.length <= DETOURS_KEPT) return detours;
  const seen = new Set<Card>();
  return detours.filter((line, index) => {
    const known = seen.size;
    for (const card of seenOn(opening, [line])) seen.add(card);
    return seen.size > known || index < KEPT_AT_EACH_END || index >= detours.length - KEPT_AT_EACH_END;
  });
}

/** Moves on to the next history. If that branches off from the old line, the old line is kept as a detour. */
export function linesAfter({ history: { opening, moves }, detours }: Lines, next: History): Lines {
  const isLeft = commonLength(moves, next.moves) < moves.length;
  return { history: next, detours: isLeft ? thinned(opening, [...detours, moves]) : detours };
}

/** Gives every line that is kept, in the order played. The last one leads to the present position. */
export function linesOf({ history: { moves, cursor }, detours }: Lines): (readonly Move[])[] {
  return [...detours, ...(cursor < moves.length ? [moves] : []), moves.slice(0, cursor)];
}
