import type { NotationProblem } from '../engine/result.ts';
import { type DealProblem, dealProblemText } from '../reader/index.ts';
import { suitName } from '../words/en/cards.ts';
import { en } from '../words/en/index.ts';

/** The command line speaks English. */
export function describeProblem(problem: NotationProblem | DealProblem): string {
  switch (problem.code) {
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
      return `The ${suitName(problem.suit)} lack ${problem.missing.join(', ')}. A suit is whole, or lifted.`;
    case 'reserve-size':
      return `The reserve holds 3 cards or none, not ${problem.found}.`;
    case 'unsettled-column':
      return `Column ${problem.column + 1} ends in a face-down card or a finished run, which cannot stay so.`;
    default:
      return dealProblemText(en, problem);
  }
}
