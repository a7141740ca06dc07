// The catalogue's nouns and titles as patterns, in all languages at once. The reader knows none of its sentences.
import { LANGUAGES, type Words } from '../words/index.ts';
import { normalise } from './text.ts';

/** A hyphen may be typed as a space, and a space as a hyphen. */
const literal = (text: string): string =>
  normalise(text)
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[ -]/g, '[ -]');

/** Matches any of the texts that any language has for something. */
function anyOf(texts: (words: Words) => readonly string[]): string {
  const longestFirst = Object.values(LANGUAGES)
    .flatMap(texts)
    .sort((a, b) => b.length - a.length);
  return `(?:${[...new Set(longestFirst.map(literal))].join('|')})`;
}

const beforeDigits = (title: string): string => title.replace(/\d.*/s, '');

export type Vocabulary = Readonly<
  Record<keyof Words['typed'] | 'grade' | 'dealTitle' | 'dailyTitle' | 'sealedTitle' | 'unnumbered', string>
>;

/** The commands' own `deal` and `puzzle` are the same in every language. */
export const vocabulary = (): Vocabulary => ({
  deal: anyOf(({ typed }) => ['deal', ...typed.deal]),
  puzzle: anyOf(({ typed }) => ['puzzle', ...typed.puzzle]),
  number: anyOf(({ typed }) => ['number', ...typed.number]),
  counted: anyOf(({ typed }) => typed.counted),
  joining: anyOf(({ typed }) => ['&', '/', ...typed.joining]),
  grade: anyOf(({ common: { grades } }) => [grades.easy, grades.medium, grades.hard]),
  dealTitle: anyOf(({ common }) => [beforeDigits(common.titles.deal({ deal: '1' }))]),
  dailyTitle: anyOf(({ common }) => [beforeDigits(common.titles.daily({ day: 0 }))]),
  sealedTitle: anyOf(({ common: { titles } }) => [titles.ranked, titles.tournament, titles.duel]),
  unnumbered: anyOf(({ board }) => Object.values(board.unnumbered)),
});
