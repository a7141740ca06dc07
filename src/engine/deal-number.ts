import { accept, type Problem, type Result, reject } from './result.ts';

/** A decimal of 1 to 20 digits with no leading zero. Text, because a double cannot hold them all. */
export type DealNumber = string;

export const MAX_DIGITS = 20;

const INVISIBLE = /\p{Cf}|\p{Variation_Selector}|\u20e3/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const WRAPPING = /[\s`*_|"'<>\p{Pi}\p{Pf}\p{Ps}\p{Pe}]/u.source;
const LABEL = /\/?scorpion|play|challenge|deal|seed|game|number|n[or]\.?|n[°º]|[№#:=]/u.source;
const LEAD = new RegExp(`^(?:${WRAPPING}|${LABEL})+`, 'iu');
const TAIL = new RegExp(`(?:${WRAPPING}|[.,;!?。…])+$`, 'u');

/** Thousands, India's lakhs, and East Asia's groups of four (which need two marks to be no decimal). */
const GROUPINGS = [
  /^[1-9]\d{0,2}([ ,.'_])\d{3}(?:\1\d{3})*$/,
  /^[1-9]\d?([ ,])(?:\d{2}\1)+\d{3}$/,
  /^[1-9]\d{0,3}([ ,])\d{4}(?:\1\d{4})+$/,
];

/** Unicode keeps each script's digits in a row from zero, so counting back gives the value. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Leaves the number itself, in ASCII. NFKC would be shorter, but reads 12² as 122. */
const unwrapNumber = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'))
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/\s+/g, ' ')
    .replace(/ · \D.*$/, '')
    .replace(LEAD, '')
    .replace(TAIL, '')
    .replace(/[’ʼ]/g, "'")
    .replace(/[٬،]/g, ',');

function diagnose(text: string): Problem {
  if (!/\d/.test(text)) return { code: 'no-digits' };
  if (/^[\p{Pd}−] ?\d/u.test(text)) return { code: 'negative' };
  if (/^\d*[.,٫]\d+$/.test(text)) return { code: 'decimal' };
  const stray = /[^\d ,.'_]/u.exec(text)?.[0];
  if (stray === undefined) return { code: 'uneven-groups' };
  return { code: /\p{L}/u.test(stray) ? 'stray-letter' : 'stray-sign', text: stray };
}

/** Reads a deal number as people paste or type it, in any locale. */
export function parseDealNumber(typed: string): Result<DealNumber> {
  const text = unwrapNumber(typed);
  if (!/^\d+$/.test(text) && !GROUPINGS.some((grouping) => grouping.test(text)))
    return reject(diagnose(text));
  const digits = text.replace(/\D/g, '').replace(/^0+/, '');
  if (digits === '') return reject({ code: 'zero' });
  if (digits.length > MAX_DIGITS) return reject({ code: 'too-long', found: digits.length });
  return accept(digits);
}
