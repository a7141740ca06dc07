// Discord takes a command's texts in English, with a translation for each language that says them
// differently.

import type { LocalizationMap } from 'discord.js';
import { LANGUAGES, type Words } from '../src/words/index.ts';

export type Text = (words: Words) => string;

/**
 * Gives a text's translations, without those that equal the English. Discord drops such an entry, and the
 * registered command would then differ from ours at every start.
 */
function localisations(text: Text): LocalizationMap | undefined {
  const entries = Object.values(LANGUAGES)
    .filter((words) => text(words) !== text(LANGUAGES.en))
    .flatMap((words) => words.language.locales.map((locale) => [locale, text(words)]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Gives the name and description of a command or an option. Only the description is translated. */
export const described = (
  name: string,
  text: Text,
): { name: string; description: string; description_localizations?: LocalizationMap } => ({
  name,
  description: text(LANGUAGES.en),
  description_localizations: localisations(text),
});

export const choice = (
  value: string,
  text: Text,
): { value: string; name: string; name_localizations?: LocalizationMap } => ({
  value,
  name: text(LANGUAGES.en),
  name_localizations: localisations(text),
});
