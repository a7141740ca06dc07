import { type Refusal, TAKE_BACKS } from '../play/index.ts';
import { type DealProblem, dealProblemText } from '../reader/index.ts';
import type { Words } from '../words/index.ts';
import { startButton } from './message/buttons.ts';
import { escapeText } from './message/names.ts';
import { note, type Post } from './message/post.ts';
import { timestamp } from './message/text.ts';

export function refusalNote(words: Words, { reason, until = 0 }: Refusal): Post {
  const explanation = words.refusals.because[reason];
  // A challenge can stay open for a week, so its close needs the date. The other waits last about a day at most.
  const style = reason === 'tournament-sealed' ? 'f' : 't';
  return note(
    typeof explanation === 'string'
      ? explanation
      : explanation({ when: timestamp(until, style), count: TAKE_BACKS }),
    (reason === 'not-your-game' || reason === 'not-your-review') &&
      startButton(words, words.refusals.startOwn),
    reason === 'no-such-game' && startButton(words),
  );
}

export const badDealNote = (words: Words, problem: DealProblem): Post =>
  note(
    problem.code === 'cut-code'
      ? dealProblemText(words, problem)
      : words.problems.notADeal({ cause: escapeText(dealProblemText(words, problem)) }),
  );
