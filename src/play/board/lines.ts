// The lines of play that a review looks back on: the present one, and those that were taken back.
import type { Card } from '../../engine/cards.ts';
import type { History } from '../../engine/history.ts';
import type { Position } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import { commonLength, seenOn } from '../../solver/lines.ts';
import type { Game } from '../../store/records.ts';

export type Lines = Pick<Game, 'history' | 'detours'>;

/**
 * So many of the first lines that were taken back are kept, since they hold the choices made before their cards
 * were known, and as many of the latest, which tell what has just been tried.
 */
const KEPT_AT_EACH_END = 10;
const DETOURS_KEPT = 2 * KEPT_AT_EACH_END;

/** A line that was the first to show a card always stays, so that the lines hold all that the player has seen. */
function thinned(opening: Position, detours: Lines['detours']): Lines['detours'] {
  if (detours.length <= DETOURS_KEPT) return detours;
  const seen = new Set<Card>();
  return detours.filter((line, index) => {
    const known = seen.size;
    for (const card of seenOn(opening, [line])) seen.add(card);
    return seen.size > known || index < KEPT_AT_EACH_END || index >= detours.length - KEPT_AT_EACH_END;
  });
}

/** Goes on to the next history, keeping the line before it if that is left for another. */
export function linesAfter({ history: { opening, moves }, detours }: Lines, next: History): Lines {
  const isLeft = commonLength(moves, next.moves) < moves.length;
  return { history: next, detours: isLeft ? thinned(opening, [...detours, moves]) : detours };
}

/** Every line that was played, in order. The last is the one that the game ended on. */
export function linesOf({ history: { moves, cursor }, detours }: Lines): (readonly Move[])[] {
  return [...detours, ...(cursor < moves.length ? [moves] : []), moves.slice(0, cursor)];
}
