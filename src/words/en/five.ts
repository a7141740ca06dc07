// The day's five puzzles.
import type { Count, Day } from '../values.ts';
import { date } from './format.ts';

export const five = {
  name: 'Daily puzzles',
  title: ({ day }: Day) => `Daily puzzles ${date(day)}`,
  heading: ({ level, of }: { level: number; of: number }) => `**Daily puzzles** · ${level} of ${of}`,
  rule: 'Only your first try at each puzzle counts.',
  lessonFirst: 'Only your first try at each puzzle counts. New here? The lesson takes a minute.',
  yesterdays: ({ when }: { when: string }) =>
    `These are yesterday’s puzzles, which count until ${when}. Today’s come after them.`,
  closed: 'These puzzles have closed, so your result will not be in the standings.',
  missed: '❌ You missed this one.',
  score: ({ count, of, time }: Count & { of: number; time: string }) => `${count} of ${of} in ${time}`,
  /** A note beside the score of a player who erased their data and began again. */
  secondGo: 'second go',
  erased: 'You started these before you erased your data, so this is not in the standings.',
  inDm: 'Run `/scorpion puzzle daily:True` in a server to join its standings.',
  numbers: ({ numbers }: { numbers: readonly string[] }) => `Puzzle numbers: ${numbers.join(' · ')}`,
  buttons: {
    puzzles: 'Puzzles',
    today: 'Today’s puzzles',
    begin: 'Start the puzzles',
    result: 'See my result',
    more: 'More puzzles',
  },
};
