// Why what was typed is no deal number.
import { list } from './format.ts';

export const problems = {
  /** `cause` is one of the sentences below. */
  notADeal: ({ cause }: { cause: string }) =>
    `That is not a deal number. ${cause}\nType one whole number, like \`1234567\`, or leave \`deal\` out for a fresh deal.`,

  /** Plain text, not markdown: they may quote what was typed. */
  causes: {
    'no-digits': 'It has no digits.',
    negative: 'It is negative, and deals start at 1.',
    zero: 'It is zero, and deals start at 1.',
    decimal: 'It has a decimal mark, and deal numbers are whole.',
    'uneven-groups': 'Its digits are grouped unevenly, so it may be more than one number.',
    date: 'It is a date. To play a past daily, give its deal number.',
    'no-mention': 'It contains words, but nothing like "Deal #5".',
    puzzle: 'It names a puzzle, and puzzles have their own numbers.',
    challenge: 'It is a challenge’s code, which only the bot can look up.',
    'cut-code': 'That challenge code is cut short or mistyped. Copy it again, or paste the whole post.',
    daily: 'It names a daily deal, whose number is secret until its day is over.',
    sealed: 'It names a deal whose number is secret until that game or challenge is over.',
  },
  otherShuffle: ({ first }: { first: number }) =>
    `From ${first} on, "ms" means another shuffle in PySolFC, which is not supported here. The number without "ms" gives a different deal.`,
  several: ({ deals }: { deals: readonly string[] }) => `It names more than one deal: ${list(deals)}.`,
  strayLetter: ({ text }: { text: string }) => `It contains the letter "${text}", which is not a digit.`,
  straySign: ({ text }: { text: string }) => `It contains the sign "${text}", which is not a digit.`,
  tooLong: ({ found, most }: { found: number; most: number }) =>
    `It has ${found} digits, and a deal has at most ${most} digits.`,
};
