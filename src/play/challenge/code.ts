// The code that takes a challenge to other servers and DMs: its random id, spelt so that typing cannot spoil it.
// With consonants alone it is never a word or a deal number, and has no 0 and O, or 1 and I, to confuse.
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const LENGTH = 18;
const GROUP = 6;
const ID_LENGTH = 14;

function digitsOf(value: bigint, base: number, length: number): number[] {
  return Array.from({ length }, (_, index) =>
    Number((value / BigInt(base) ** BigInt(length - 1 - index)) % BigInt(base)),
  );
}

const numberOf = (digits: readonly number[], base: number): bigint =>
  digits.reduce((value, digit) => value * BigInt(base) + BigInt(digit), 0n);

/** `BCDFGH-JKLMNP-QRSTVW`. */
export function codeOf(id: string): string {
  const value = numberOf(
    [...id].map((digit) => Number.parseInt(digit, 36)),
    36,
  );
  return digitsOf(value, LETTERS.length, LENGTH)
    .map((digit, index) => (index > 0 && index % GROUP === 0 ? '-' : '') + LETTERS[digit])
    .join('');
}

function idOf(code: string): string {
  const digits = [...code].map((letter) => LETTERS.indexOf(letter)).filter((digit) => digit >= 0);
  // Never cut to length, so that a mistyped code cannot be another spelling of a real one.
  return numberOf(digits, LETTERS.length).toString(36).padStart(ID_LENGTH, '0');
}

const GAP = /[\s\p{P}−]{0,3}/u.source;
const CODE = `(?<!\\p{L})([${LETTERS}](?:${GAP}[${LETTERS}]){${LENGTH - 1}})(?!\\p{L})`;
const LINE = /SCORPION\s+PLAY\s+DEAL\s?:?[\s`]{0,3}/u.source;
const IN_ITS_LINE = new RegExp(LINE + CODE, 'gu');
const ANYWHERE = new RegExp(CODE, 'gu');
/** A whole group and more, in the shape of a code. */
const DAMAGED = new RegExp(
  `[${LETTERS}]{${GROUP}}\\p{Pd}\\w{2}|\\w\\p{Pd}[${LETTERS}]{${GROUP}}|[${LETTERS}]{12}`,
  'u',
);

export type CodeReading =
  /** `isInItsLine`: it came with its command, which is too long to be part of a player's name. */
  | { readonly kind: 'code'; readonly id: string; readonly isInItsLine: boolean }
  | { readonly kind: 'damaged' };

/** Finds a code in any case or width, with any dashes, spaces or none, alone or in a pasted message. */
export function readCode(typed: string): CodeReading | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toUpperCase();
  for (const pattern of [IN_ITS_LINE, ANYWHERE]) {
    const code = [...text.matchAll(pattern)].at(-1)?.[1];
    if (code) return { kind: 'code', id: idOf(code), isInItsLine: pattern === IN_ITS_LINE };
  }
  return DAMAGED.test(text) ? { kind: 'damaged' } : undefined;
}
