// The catalogue of all that players read. English gives it its type, so the compiler checks every language.
import * as languages from './languages.ts';

export type Words = typeof languages.en;

export const LANGUAGES = { ...languages } satisfies Record<string, Words>;
export type Language = keyof typeof LANGUAGES;

/** Takes a language's own code or one of Discord's locales. Any other gets English. */
export const languageOf = (locale?: string | null): Language =>
  (Object.keys(LANGUAGES) as Language[]).find(
    (code) => code === locale || LANGUAGES[code].language.locales.includes(locale ?? ''),
  ) ?? 'en';

export const wordsFor = (locale?: string | null): Words => LANGUAGES[languageOf(locale)];
