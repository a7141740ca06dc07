import { FIRST_MERSENNE_DEAL, MAX_DIGITS } from '../engine/deal-number.ts';
import type { DealProblem } from '../engine/result.ts';
import type { Words } from '../words/index.ts';

/** Plain text, not markdown: it may quote what was typed. */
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
