import type { Count, Name, OneMove } from '../values.ts';
import { moveName } from './cards.ts';
import { number, signed } from './format.ts';

type Level = { readonly level: number };
/** A puzzle's number, which a player may type: it takes no separators. */
type Numbered = { readonly puzzle: string };

export const puzzle = {
  heading: ({ puzzle, level }: Numbered & Level) => `**Puzzle #${puzzle}** · Level ${level}`,
  task: 'Find the order of moves that wins.',
  goOn: ({ move }: OneMove) => `✓ ${moveName(move)}. What next?`,

  loses: ({ move }: OneMove) => `❌ **${moveName(move)} loses.**`,

  /** No order could lose any more, so the picture shows the suits whole. */
  solved: '✅ **Solved!** The rest played itself.',
  /** Puzzles solved one after another with no losing move. */
  run: ({ count }: Count) => `${number(count)} in a row.`,
  bestRun: ({ count }: Count) => `${number(count)} in a row, your best yet!`,

  rating: ({ rating, change }: { rating: number; change: number }) =>
    `Rating: **${number(rating)}** (${signed(change)}).`,
  wins: ({ move }: OneMove) => `💡 **${moveName(move)}** wins.`,
  ownLevel: 'The puzzle’s number sets its level, so I ignored the one you chose.',
  noSuchPuzzle: ({ puzzle }: Numbered) => `No puzzle has the number ${puzzle}, so here is another.`,
  isADeal: 'That is a deal, not a puzzle. Open it with `/scorpion play`.',
  notANumber:
    'I found no puzzle number there. Type the seven digits from a puzzle’s heading, or paste the message that shared it.',

  solvedBy: ({ name }: Name) => `${name} solved it. Can you?`,
  solvedCleanBy: ({ name }: Name) => `${name} solved it on the first try. Can you?`,

  buttons: {
    tryAgain: 'Try again',
    show: 'Show me',
    skip: 'Skip',
    next: 'Next puzzle',
    byRating: 'Back to my rating',
    tryIt: 'Try it',
  },
};
