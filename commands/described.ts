// The texts of a command, in English and in every language that says it differently.

import type { LocalizationMap } from 'discord.js';
import { LANGUAGES, type Words } from '../src/words/index.ts';

export type Text = (words: Words) => string;

/** Discord drops an entry that equals the English, and the command would then look changed at every start. */
function localisations(text: Text): LocalizationMap | undefined {
  const entries = Object.values(LANGUAGES)
    .filter((words) => text(words) !== text(LANGUAGES.en))
    .flatMap((words) => words.language.locales.map((locale) => [locale, text(words)]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** A command or an option. Its name is the same in every language. */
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
