import type { Card, Suit } from './cards.ts';

/** Why a text is no deal number, move or position. */
export type Problem =
  | { readonly code: 'no-digits' | 'negative' | 'decimal' | 'uneven-groups' | 'zero' | 'date' }
  | { readonly code: 'other-shuffle' | 'no-mention' | 'daily' | 'sealed' }
  | { readonly code: 'several'; readonly deals: readonly [string, string] }
  | { readonly code: 'stray-letter' | 'stray-sign' | 'not-a-move' | 'not-a-card'; readonly text: string }
  | { readonly code: 'too-long' | 'part-count' | 'reserve-size'; readonly found: number }
  | { readonly code: 'down-on-up' | 'repeated-card'; readonly card: Card }
  | { readonly code: 'broken-suit'; readonly suit: Suit; readonly missing: readonly Card[] }
  | { readonly code: 'unsettled-column'; readonly column: number };

/** What a parser gives. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

export const accept = <T>(value: T): Result<T> => ({ ok: true, value });
export const reject = (problem: Problem): Result<never> => ({ ok: false, problem });

/** For text that the program wrote itself, where a failure is a fault. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new SyntaxError(JSON.stringify(result.problem));
  return result.value;
}
