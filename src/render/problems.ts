import { FIRST_MERSENNE_DEAL, MAX_DIGITS } from '../engine/deal-number.ts';
import type { Problem } from '../engine/result.ts';
import { SUIT_NAMES } from './words.ts';

/** Plain text, not markdown: it may quote what was typed. */
export function describeProblem(problem: Problem): string {
  switch (problem.code) {
    case 'no-digits':
      return 'It has no digits.';
    case 'negative':
      return 'It is negative, and deals start at 1.';
    case 'zero':
      return 'It is zero, and deals start at 1.';
    case 'decimal':
      return 'It has a decimal mark, and deals are whole numbers.';
    case 'uneven-groups':
      return 'Its digits are grouped unevenly, so it may be more than one number.';
    case 'date':
      return 'It is a date, and a daily deal has a number of its own.';
    case 'other-shuffle':
      return `From ${FIRST_MERSENNE_DEAL} on, "ms" means another shuffle in PySolFC, which is not dealt here. The number alone is a different layout.`;
    case 'no-mention':
      return 'It holds other words, and nothing like "Deal #5" among them.';
    case 'daily':
      return 'It names a daily deal, whose number is secret until its day is over.';
    case 'sealed':
      return 'It names a deal whose number is secret until that game or challenge is over.';
    case 'several':
      return `It names more than one deal: ${problem.deals.join(' and ')}.`;
    case 'stray-letter':
      return `It holds the letter "${problem.text}", which is not a digit.`;
    case 'stray-sign':
      return `It holds the sign "${problem.text}", which is not a digit.`;
    case 'too-long':
      return `It has ${problem.found} digits, and a deal has at most ${MAX_DIGITS} digits.`;
    case 'not-a-move':
      return `"${problem.text}" is not a move. Write it like 9S>4, or deal.`;
    case 'not-a-card':
      return `"${problem.text}" is not a card. Write it like TD, or #TD if face down.`;
    case 'down-on-up':
      return `#${problem.card} lies face down on a face-up card.`;
    case 'part-count':
      return `A position has 8 parts joined by "/" (7 columns, then the reserve), not ${problem.found}.`;
    case 'repeated-card':
      return `${problem.card} appears twice.`;
    case 'broken-suit':
      return `The ${SUIT_NAMES[problem.suit]} lack ${problem.missing.join(', ')}. A suit is whole, or lifted.`;
    case 'reserve-size':
      return `The reserve holds 3 cards or none, not ${problem.found}.`;
    case 'unsettled-column':
      return `Column ${problem.column + 1} ends in a face-down card or a finished run, which cannot stay so.`;
  }
}
