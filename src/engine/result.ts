import type { Card, Suit } from './cards.ts';

/** Why a text is no move or position. */
export type NotationProblem =
  | { readonly code: 'not-a-move' | 'not-a-card'; readonly text: string }
  | { readonly code: 'part-count' | 'reserve-size'; readonly found: number }
  | { readonly code: 'down-on-up' | 'repeated-card'; readonly card: Card }
  | { readonly code: 'broken-suit'; readonly suit: Suit; readonly missing: readonly Card[] }
  | { readonly code: 'unsettled-column'; readonly column: number };

/** What a parser gives. */
export type Result<T, Why = NotationProblem> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Why };

export const accept = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const reject = <const Why>(problem: Why): Result<never, Why> => ({
  ok: false,
  problem,
});

/** For text that the program wrote itself, where a failure is a fault. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new SyntaxError(JSON.stringify(result.problem));
  return result.value;
}
