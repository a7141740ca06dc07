// The lines of play that a review looks back on: the present one, and those that were taken back.
import type { History } from '../../engine/history.ts';
import { type Move, sameMove } from '../../engine/rules.ts';
import type { Game } from '../../store/records.ts';

export type Lines = Pick<Game, 'history' | 'detours'>;

/** The first lines that were taken back are kept, since they hold the choices made before their cards were known. */
export const DETOURS_KEPT = 10;

/** Goes on to the next history, keeping the line before it if that is left for another. */
export function linesAfter({ history, detours }: Lines, next: History): Lines {
  const isKept = history.moves.every((move, at) => next.moves[at] && sameMove(move, next.moves[at]));
  const keepsDetour = !isKept && detours.length < DETOURS_KEPT;
  return { history: next, detours: keepsDetour ? [...detours, history.moves] : detours };
}

/** Every line that was played, in order. The last is the one that the game ended on. */
export function linesOf({ history: { moves, cursor }, detours }: Lines): (readonly Move[])[] {
  return [...detours, ...(cursor < moves.length ? [moves] : []), moves.slice(0, cursor)];
}
