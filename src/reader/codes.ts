// Finds a challenge's code in any case or width, with any dashes, spaces or none.
import { GROUP, idOf, LENGTH, LETTERS } from '../play/challenge/code.ts';

const LETTER = `[${LETTERS}]`;
/** A Japanese keyboard gives the long vowel mark for the hyphen's key. */
const DASH = /[\p{Pd}−ー]/u.source;
const GAP = `(?:[\\s\\p{P}]|${DASH}){0,3}`;
/** Only a Latin letter can run into a code, since some scripts leave no space between words. */
const LATIN = /\p{Script=Latin}/u.source;
const CODE = `(?<!${LATIN})(?<code>${LETTER}(?:${GAP}${LETTER}){${LENGTH - 1}})(?!${LATIN})`;
const COMMAND = /SCORPION\s+PLAY\s+DEAL\s?:?[\s`]{0,3}/u.source;

/** The first of these to match decides. A match with no code in it is what is left of one that was cut. */
const SHAPES = [
  { isSure: true, pattern: COMMAND + CODE },
  { isSure: true, pattern: `${COMMAND}(?:$|${LETTER}+(?!${LATIN}|\\W{0,2}\\d))` },
  { isSure: false, pattern: CODE },
  { isSure: false, pattern: `${LETTER}{${GROUP}}${DASH}|${DASH}${LETTER}{${GROUP}}|${LETTER}{${2 * GROUP}}` },
].map(({ isSure, pattern }) => ({ isSure, pattern: new RegExp(pattern, 'gu') }));

export interface FoundCode {
  /** The challenge's id, unless the code is cut or mistyped. */
  readonly id?: string;
  /** It came with its command, which is too long to be part of a player's name. */
  readonly isSure: boolean;
  /** A dot follows, as one follows a player's name in a heading or in standings. */
  readonly standsAsName: boolean;
}

export function findCode(typed: string): FoundCode | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toUpperCase();
  for (const { isSure, pattern } of SHAPES) {
    const match = [...text.matchAll(pattern)].at(-1);
    if (!match) continue;
    const code = match.groups?.code;
    return { id: code && idOf(code), isSure, standsAsName: /^\S* ·/.test(text.slice(match.index)) };
  }
  return undefined;
}
