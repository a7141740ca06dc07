// One number, as people type it in any locale and as PySolFC shows it.
import { FIRST_MERSENNE_DEAL, MAX_DIGITS } from '../engine/deal-number.ts';
import { accept, type Result, reject } from '../engine/result.ts';
import type { DealProblem } from './problems.ts';
import type { Vocabulary } from './vocabulary.ts';

const WRAPPING = /[\s`*_|"'<>\p{Pi}\p{Pf}\p{Ps}\p{Pe}]/u.source;
/** After a word, a dash is a minus only if it keeps apart from the word and clings to the number. */
const DASH = /(?<=\p{L})(?:\p{Pd}| \p{Pd} )/u.source;
const CLOSER = `(?:${WRAPPING}|[.,;:!?。…])`;
// Without the look behind, each sign of a long run in mid-text would start a search of its own.
const TAIL = new RegExp(`(?<!${CLOSER})${CLOSER}+$`, 'u');

/** Thousands, India's lakhs, and longer groups, of which two could be a decimal or a range. */
const GROUPINGS = [
  /^[1-9]\d{0,2}([ ,.'_])\d{3}(?:\1\d{3})*$/,
  /^[1-9]\d?([ ,])(?:\d{2}\1)+\d{3}$/,
  ...[3, 4, 5].map((size) => new RegExp(`^\\d{1,${size}}([ ,._-])\\d{${size}}(?:\\1\\d{${size}})+$`)),
  // PySolFC shows twenty digits, and takes them parted anyhow.
  /^(?!\d+\D+\d+$)(?:\d[ #,._-]{0,3}){20}$/,
];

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

/** Takes off the labels before a number, and a grade, a saved game's extension or Python 2's `L` after it. */
function unlabelled(text: string, { deal, puzzle, number, grade }: Vocabulary): string {
  const label = `/?scorpion|play|challenge|${deal}|${puzzle}|${number}\\.?|n[°º]|[№#:=]`;
  return text
    .replace(new RegExp(`^(?:${DASH}|${WRAPPING}|${label})+`, 'iu'), '')
    .replace(TAIL, '')
    .replace(new RegExp(`(?:,| ·)? \\(?${grade}$|\\.pso$|(?<=\\d)L$`, 'iu'), '')
    .replace(TAIL, '');
}

export function parseNumber(labelled: string, known: Vocabulary): Result<string, DealProblem> {
  const bare = unlabelled(labelled, known);
  const text = bare.replace(/^ms ?(?=\d)/i, '');
  if (!/^\d+$/.test(text) && !GROUPINGS.some((grouping) => grouping.test(text)))
    return reject(diagnose(text));
  const digits = text.replace(/\D/g, '').replace(/^0+/, '');
  if (digits === '') return reject({ code: 'zero' });
  if (digits.length > MAX_DIGITS) return reject({ code: 'too-long', found: digits.length });
  if (text !== bare && Number(digits) >= FIRST_MERSENNE_DEAL) return reject({ code: 'other-shuffle' });
  return accept(digits);
}
