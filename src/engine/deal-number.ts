import { dealsMentioned, type TitleWords } from './deal-mention.ts';
import { accept, type DealProblem, type Result, reject } from './result.ts';

export type { TitleWords };

/** A decimal of 1 to 20 digits with no leading zero. Text, because a double cannot hold them all. */
export type DealNumber = string;

export const MAX_DIGITS = 20;
/** Below it, PySolFC shuffles as Microsoft FreeCell does, and shows `ms` before the number. */
export const FIRST_MERSENNE_DEAL = 32000;

const INVISIBLE = /\p{Cf}|\p{Variation_Selector}|\u20e3/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const WRAPPING = /[\s`*_|"'<>\p{Pi}\p{Pf}\p{Ps}\p{Pe}]/u.source;
const LABEL = /\/?scorpion|play|challenge|deal|seed|game|number|n[or]\.?|n[°º]|[№#:=]/u.source;
/** After a word, a dash is a minus only if it keeps apart from the word and clings to the number. */
const DASH = /(?<=\p{L})(?:\p{Pd}| \p{Pd} )/u.source;
const LEAD = new RegExp(`^(?:${DASH}|${WRAPPING}|${LABEL})+`, 'iu');
const CLOSER = `(?:${WRAPPING}|[.,;:!?。…])`;
// Without the look behind, each sign of a long run in mid-text would start a search of its own.
const TAIL = new RegExp(`(?<!${CLOSER})${CLOSER}+$`, 'u');
/** A grade, or what PySolFC may put after a number: a saved game's extension, or Python 2's `L`. */
const SUFFIX = /(?:,| ·)? \(?(?:easy|medium|hard)$|\.pso$|(?<=\d)L$/iu;

/** Thousands, India's lakhs, and longer groups, of which two could be a decimal or a range. */
const GROUPINGS = [
  /^[1-9]\d{0,2}([ ,.'_])\d{3}(?:\1\d{3})*$/,
  /^[1-9]\d?([ ,])(?:\d{2}\1)+\d{3}$/,
  ...[3, 4, 5].map((size) => new RegExp(`^\\d{1,${size}}([ ,._-])\\d{${size}}(?:\\1\\d{${size}})+$`)),
  // PySolFC shows twenty digits, and takes them parted anyhow.
  /^(?!\d+\D+\d+$)(?:\d[ #,._-]{0,3}){20}$/,
];

/** Unicode keeps each script's digits in a row from zero, so counting back gives the value. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Digits and signs in ASCII, on one line. NFKC would be shorter, but reads 12² as 122. */
const normalise = (text: string): string =>
  text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (sign) => sign.normalize('NFKC'))
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/\s+/g, ' ')
    .replace(/[’ʼ]/g, "'")
    .replace(/[٬،]/g, ',');

function diagnose(text: string): DealProblem {
  if (!/\d/.test(text)) return { code: 'no-digits' };
  if (/^[\p{Pd}−] ?\d/u.test(text)) return { code: 'negative' };
  if (/^\d*[.,٫]\d+$/.test(text)) return { code: 'decimal' };
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return { code: 'date' };
  if (/\p{L}{2} | \p{L}{2}/u.test(text)) return { code: 'no-mention' };
  const stray = /[^\d ,.'_]/u.exec(text)?.[0];
  if (stray === undefined) return { code: 'uneven-groups' };
  return { code: /\p{L}/u.test(stray) ? 'stray-letter' : 'stray-sign', text: stray };
}

/** One number, with at most a label before it and a grade after it. */
function parseNumber(labelled: string): Result<DealNumber, DealProblem> {
  const bare = labelled.replace(LEAD, '').replace(TAIL, '').replace(SUFFIX, '').replace(TAIL, '');
  const text = bare.replace(/^ms ?(?=\d)/i, '');
  if (!/^\d+$/.test(text) && !GROUPINGS.some((grouping) => grouping.test(text)))
    return reject(diagnose(text));
  const digits = text.replace(/\D/g, '').replace(/^0+/, '');
  if (digits === '') return reject({ code: 'zero' });
  if (digits.length > MAX_DIGITS) return reject({ code: 'too-long', found: digits.length });
  if (text !== bare && Number(digits) >= FIRST_MERSENNE_DEAL) return reject({ code: 'other-shuffle' });
  return accept(digits);
}

/** Reads a deal number as people type it in any locale, or from a pasted message. */
export function parseDealNumber(
  typed: string,
  languages: readonly TitleWords[] = [],
): Result<DealNumber, DealProblem> {
  const text = normalise(typed);
  const alone = parseNumber(text);
  if (alone.ok) return alone;
  const mentioned = dealsMentioned(text, languages);
  if (!mentioned.ok) return mentioned;
  const deals = new Set<DealNumber>();
  for (const mention of mentioned.value) {
    const deal = parseNumber(mention);
    if (!deal.ok) return deal;
    deals.add(deal.value);
  }
  const [first, second] = deals;
  if (first && second) return reject({ code: 'several', deals: [first, second] });
  return first ? accept(first) : alone;
}
