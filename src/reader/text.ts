// Text as people type it, brought to one spelling.

const INVISIBLE = /\p{Cf}|\p{Variation_Selector}|\u20e3/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const ACCENTS = /(?<=\p{Script=Latin})\p{M}+/gu;

/** Unicode keeps each script's digits in a row from zero, so counting back gives the value. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Puts digits, signs and accented letters in ASCII, on one line. NFKC would be shorter, but reads 12² as 122. */
export const normalise = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'))
    .normalize('NFD')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/\s+/g, ' ')
    .replace(/[’ʼ]/g, "'")
    .replace(/[٬،]/g, ',');
