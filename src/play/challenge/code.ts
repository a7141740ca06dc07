// A code lets people enter a challenge from another server or DM. It is the challenge's random id, written in
// consonants alone. So it is never a word or a deal number, and has no 0 and O, or 1 and I, to confuse.
export const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const LENGTH = 18;
export const GROUP = 6;
const ID_LENGTH = 14;

function digitsOf(value: bigint, base: number, length: number): number[] {
  return Array.from({ length }, (_, index) =>
    Number((value / BigInt(base) ** BigInt(length - 1 - index)) % BigInt(base)),
  );
}

const numberOf = (digits: readonly number[], base: number): bigint =>
  digits.reduce((value, digit) => value * BigInt(base) + BigInt(digit), 0n);

/** A code reads like `BCDFGH-JKLMNP-QRSTVW`. */
export function codeOf(id: string): string {
  const value = numberOf(
    [...id].map((digit) => Number.parseInt(digit, 36)),
    36,
  );
  return digitsOf(value, LETTERS.length, LENGTH)
    .map((digit, index) => (index > 0 && index % GROUP === 0 ? '-' : '') + LETTERS[digit])
    .join('');
}

export function idOf(code: string): string {
  const digits = [...code].map((letter) => LETTERS.indexOf(letter)).filter((digit) => digit >= 0);
  // An id that comes out too long is left so. If it were cut, a mistyped code could match a real challenge.
  return numberOf(digits, LETTERS.length).toString(36).padStart(ID_LENGTH, '0');
}
