// Finds the deal in a pasted message. A player's name may look like a deal, so the words around it decide.
// Every repetition that can fail is bounded, which keeps the search linear.
import { accept, type Result, reject } from './result.ts';

const LONGEST_NAME = 32;

const DAILY = /\bDaily \d{4}-\d\d-\d\d/u;
const SEALED = /\bRanked deal\b|\bTournament\b(?! [Dd]eal)/u;
const TITLE = `(?:Deal #(?=\\d)|${DAILY.source}|${SEALED.source})`;
/** What follows a player's name in a sentence or in standings. */
const DEED = / (?:· )?(?:challenges|won in|gave up (?:with|at))\b/u.source;
/** A title is part of a name if a deed or another title follows so soon, with no first place between them. */
const IN_A_NAME = `(?:(?!\\b1\\.\\W{0,2} ).){1,${LONGEST_NAME}}(?: · ${TITLE}|(?<!You)${DEED})`;
/** A title after a dot heads a message, as does a daily's at the very start. */
const HEADING = new RegExp(`(?:· |^\\W{0,9}(?=Daily))(?!${IN_A_NAME})${TITLE}((?<=#)\\S+)?`, 'gu');
const REVEALED = /\bwas Deal #(\d\S*)/gu;
const IN_A_SENTENCE = /(?:\b(?:on|was|challenge,) Deal #|\/scorpion (?:play|challenge) deal: ?)(\d\S*)/gu;

/** As people write it, and as PySolFC shows it after the game's name. */
const LOOSE =
  /(?:^#(?=\d{1,20} · )|\bdeal(?: ?[#:=]| \p{Pd} |\p{Pd}| (?=\d)) ?#?|\bscorpion(?: ?# ?|[ -](?=ms\d|\d{20})))((?:\d{1,5} (?=\d))*(?:ms)?\d\S*)/giu;
const AFTER_A_NAME = new RegExp(`^${DEED}`, 'u');

const numbersIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap(({ 0: whole, 1: number, index }) => {
    const end = index + whole.length;
    return number === undefined || AFTER_A_NAME.test(text.slice(end, end + LONGEST_NAME)) ? [] : number;
  });

/** What the text gives as a deal's number, each time that it does, or why its deal has none to give. */
export function dealsMentioned(text: string): Result<string[]> {
  const [heading] = text.matchAll(HEADING);
  const rest = text.slice(heading?.index);
  for (const pattern of heading ? [HEADING, REVEALED] : [IN_A_SENTENCE]) {
    const numbers = numbersIn(rest, pattern);
    if (numbers.length > 0) return accept(numbers);
  }
  const title = heading?.[0] ?? text;
  if (DAILY.test(title)) return reject({ code: 'daily' });
  return SEALED.test(title) ? reject({ code: 'sealed' }) : accept(numbersIn(text, LOOSE));
}
