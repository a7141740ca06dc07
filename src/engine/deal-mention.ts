// Finds the deal in a pasted message. A player's name may look like a deal, so the words around it decide.
// Every repetition that can fail is bounded, which keeps the search linear.
import { accept, type DealProblem, type Result, reject } from './result.ts';

/** How one language titles a deal. Its titles are turned into the English ones, which old boards keep for ever. */
export interface TitleWords {
  /** What comes before the number in a title, and in the line that gives a closed daily's. */
  readonly deal: string;
  readonly revealed: string;
  /** A daily's title, without its date. */
  readonly daily: string;
  /** The titles of deals whose number is secret. */
  readonly sealed: readonly string[];
}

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

/** A number that counts something is neither a deal nor the last digits of one: "deal 5 100 moves". */
const COUNT =
  /\d{1,5} (?:of \d|(?:move|rewind|undo|hint|tap|turn|card|point|win|time|player|day|hour|min(?:ute)?|sec(?:ond)?)s?\b|tries\b)/u
    .source;
const GROUPED = `((?:\\d{1,5} (?=\\d)(?!${COUNT}))*(?:ms)?\\d\\S*)`;
/** As people write it, and as PySolFC shows it after the game's name. */
const LABEL =
  /^#(?=\d{1,20} · )|\bdeals?(?: ?[#:=]| \p{Pd} |\p{Pd}| (?=\d)) ?#?|\bscorpion(?: ?# ?|[ -](?=ms\d|\d{20}))/u
    .source;
const LABELLED = new RegExp(`(?:${LABEL})${GROUPED}`, 'giu');
/** A number sign is enough, unless it is part of a word or of one of Discord's mentions. */
const SIGNED = new RegExp(`(?<![\\p{L}\\d<&])[#№] ?${GROUPED}`, 'giu');

const JOINING_WORD = /(?:or|and|to|vs\.?|[&/]|o|y|ou|e|et|oder|und)/u.source;
/** The second number of "deal 5 or 6", and of "deal 5, 6" if the list ends there or goes on. */
const ANOTHER = new RegExp(
  `^ (?:${JOINING_WORD} #?(?!${COUNT})|#?(?=\\d{1,20}(?:[.?!]?$|, | ${JOINING_WORD} )))(\\d{1,20})(?![\\d\\p{L}:])`,
  'iu',
);
const AFTER_A_NAME = new RegExp(`^${DEED}`, 'u');

const numbersIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap(({ 0: whole, 1: number, index }) => {
    const rest = text.slice(index + whole.length, index + whole.length + LONGEST_NAME);
    if (number === undefined || AFTER_A_NAME.test(rest)) return [];
    const another = ANOTHER.exec(rest)?.[1];
    return another ? [number, another] : number;
  });

const literal = (words: string): string =>
  words
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\s+/g, ' ')
    .replace(/’/g, "'");

const translated = (text: string, { deal, revealed, daily, sealed }: TitleWords): string =>
  text
    .replace(new RegExp(`${literal(revealed)} ?(?=\\d)`, 'gu'), 'This was Deal #')
    .replace(new RegExp(`(?<!\\p{L})${literal(deal)} ?(?=\\d)`, 'gu'), 'Deal #')
    // Each language has its own way with dates, and which day it is does not matter here.
    .replace(
      new RegExp(`(· |^[^\\p{L}\\d]{0,9})${literal(daily)}(?=[^·#]{0,24}\\d)`, 'gu'),
      '$1Daily 2000-01-01 ',
    )
    .replace(new RegExp(`· (?:${sealed.map(literal).join('|')})(?= ·|$)`, 'gu'), '· Ranked deal');

/** What the text gives as a deal's number, each time that it does, or why its deal has none to give. */
export function dealsMentioned(
  pasted: string,
  languages: readonly TitleWords[],
): Result<string[], DealProblem> {
  const text = languages.reduce(translated, pasted);
  const [heading] = text.matchAll(HEADING);
  const rest = text.slice(heading?.index);
  for (const pattern of heading ? [HEADING, REVEALED] : [IN_A_SENTENCE]) {
    const numbers = numbersIn(rest, pattern);
    if (numbers.length > 0) return accept(numbers);
  }
  const title = heading?.[0] ?? text;
  if (DAILY.test(title)) return reject({ code: 'daily' });
  if (SEALED.test(title)) return reject({ code: 'sealed' });
  const labelled = numbersIn(text, LABELLED);
  return accept(labelled.length > 0 ? labelled : numbersIn(text, SIGNED));
}
