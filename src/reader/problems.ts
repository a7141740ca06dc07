import { FIRST_MERSENNE_DEAL, MAX_DIGITS } from '../engine/deal-number.ts';
import type { Words } from '../words/index.ts';

/** Why a text names no one deal. */
export type DealProblem =
  | { readonly code: 'no-digits' | 'negative' | 'decimal' | 'uneven-groups' | 'zero' | 'date' }
  | {
      readonly code:
        | 'other-shuffle'
        | 'no-mention'
        | 'daily'
        | 'sealed'
        | 'puzzle'
        | 'challenge'
        | 'cut-code';
    }
  | { readonly code: 'several'; readonly deals: readonly [string, string] }
  | { readonly code: 'stray-letter' | 'stray-sign'; readonly text: string }
  | { readonly code: 'too-long'; readonly found: number };

/** The result is plain text and not markdown, since it may quote what was typed. */
export function dealProblemText({ problems }: Words, problem: DealProblem): string {
  switch (problem.code) {
    case 'other-shuffle':
      return problems.otherShuffle({ first: FIRST_MERSENNE_DEAL });
    case 'several':
      return problems.several(problem);
    case 'stray-letter':
      return problems.strayLetter(problem);
    case 'stray-sign':
      return problems.straySign(problem);
    case 'too-long':
      return problems.tooLong({ found: problem.found, most: MAX_DIGITS });
    default:
      return problems.causes[problem.code];
  }
}
