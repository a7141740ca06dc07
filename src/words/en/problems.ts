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
    decimal: 'It has a decimal mark, and deals are whole numbers.',
    'uneven-groups': 'Its digits are grouped unevenly, so it may be more than one number.',
    date: 'It is a date, and a daily deal has a number of its own.',
    'no-mention': 'It holds other words, and nothing like "Deal #5" among them.',
    puzzle: 'It names a puzzle, which is played alone and is no deal.',
    challenge: 'It is a challenge’s code, which only the bot can look up.',
    'cut-code': 'That challenge code is cut short or mistyped. Copy it again, or paste the whole post.',
    daily: 'It names a daily deal, whose number is secret until its day is over.',
    sealed: 'It names a deal whose number is secret until that game or challenge is over.',
  },
  otherShuffle: ({ first }: { first: number }) =>
    `From ${first} on, "ms" means another shuffle in PySolFC, which is not dealt here. The number alone is a different layout.`,
  several: ({ deals }: { deals: readonly string[] }) => `It names more than one deal: ${list(deals)}.`,
  strayLetter: ({ text }: { text: string }) => `It holds the letter "${text}", which is not a digit.`,
  straySign: ({ text }: { text: string }) => `It holds the sign "${text}", which is not a digit.`,
  tooLong: ({ found, most }: { found: number; most: number }) =>
    `It has ${found} digits, and a deal has at most ${most} digits.`,
};
