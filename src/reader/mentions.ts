// Finds what a sentence or a pasted message names. A player's name may look like any of it, so a heading counts
// for more than a noun, and a noun for more than a bare number sign.
// Every repetition that can fail is bounded, which keeps the search linear.
import type { Vocabulary } from './vocabulary.ts';

export type Mention =
  /** A `number` came with no noun. Its `digits` are as they were written. */
  | { readonly kind: 'deal' | 'puzzle' | 'number'; readonly digits: string }
  | { readonly kind: 'daily' | 'sealed' };

/** Each pattern names its finds by a group called after their kind. */
function mentionsBy(pattern: RegExp, text: string): Mention[] {
  return [...text.matchAll(pattern)].flatMap(({ groups = {} }): Mention[] => {
    const secret = (['daily', 'sealed'] as const).find((kind) => groups[kind]);
    if (secret) return [{ kind: secret }];
    const kind = (['deal', 'puzzle'] as const).find((each) => groups[each]) ?? 'number';
    return [groups.digits, groups.another].flatMap((digits) => (digits ? { kind, digits } : []));
  });
}

/**
 * The bot heads a message with a title after a dot. A later title counts beside it where no name would stand: at
 * the end of a sentence, as a closed daily's number does, or before a grade.
 */
function headings(text: string, known: Vocabulary): Mention[] {
  const { dealTitle, dailyTitle, sealedTitle, unnumbered, grade } = known;
  const secret = `(?<daily>${dailyTitle})\\d|(?<sealed>${sealedTitle}|${unnumbered})(?![^ *])`;
  const heading = new RegExp(`· (?:${secret}|(?<deal>${dealTitle})(?<digits>\\d+)(?![^ *]))`, 'gu');
  const first = text.search(heading);
  if (first < 0) return [];
  const later = new RegExp(
    `(?<deal>${dealTitle})(?<digits>\\d+)(?:\\)?\\.(?![^ ]| ·)|\\** · ${grade})`,
    'giu',
  );
  const found = [...mentionsBy(heading, text), ...mentionsBy(later, text.slice(first))];
  return found.some(({ kind }) => kind === 'deal') ? found.filter(({ kind }) => kind !== 'daily') : found;
}

/** Matches a number in groups, and the second number of "5 or 6", or of "5, 6" if the list ends there or goes on. */
function numberPattern({ counted, joining }: Vocabulary): string {
  // A number that counts something is neither a deal nor the last digits of one: "deal 5 100 moves".
  const count = `\\d{1,5} ${counted}(?!\\p{L})`;
  const digits = `(?:\\d{1,5} (?=\\d)(?!${count}))*(?:ms)?\\d\\S*`;
  const link = `${joining}\\.? #?(?!${count})|#?(?=\\d{1,20}(?:[.?!]?$|, | ${joining} ))`;
  return `(?<digits>${digits})(?: (?:${link})(?<another>\\d{1,20})(?![\\d\\p{L}:]))?`;
}

function nouns(text: string, known: Vocabulary): Mention[] {
  const { deal, puzzle, number, dailyTitle, sealedTitle } = known;
  // "Tournament deal #5" and "Ranked deal 5" keep no secret.
  const secret = `(?<daily>${dailyTitle})\\d|(?<sealed>${sealedTitle})(?!\\p{L}|(?: \\p{Ll}{1,20})? #?\\d)`;
  const sign = `(?: ${number}\\.?| n[°º]| ?№)?(?: ?[#:=]| \\p{Pd} |\\p{Pd})? ?#?`;
  const pysol = 'scorpion(?: ?# ?|[ -](?=ms\\d|\\d{20}))';
  const noun = `(?<deal>${deal}${sign}|${pysol})|(?<puzzle>${puzzle}(?: level: ?\\d)?${sign})`;
  return [
    ...mentionsBy(new RegExp(`(?<!\\p{L})(?:${secret})`, 'gu'), text),
    ...mentionsBy(new RegExp(`(?<!\\p{Script=Latin})(?:${noun})${numberPattern(known)}`, 'giu'), text),
  ];
}

/** A number sign is enough, unless it is part of a word or of one of Discord's mentions. */
const signs = (text: string, known: Vocabulary): Mention[] =>
  mentionsBy(new RegExp(`(?<![\\p{L}\\d<&])[#№] ?${numberPattern(known)}`, 'giu'), text);

export const mentionsIn = (text: string, known: Vocabulary): Mention[] =>
  [headings, nouns, signs].map((find) => find(text, known)).find((found) => found.length > 0) ?? [];
