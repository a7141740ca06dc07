// The translations of a command's names and descriptions.
import { z } from 'zod';

const LOCALES = (
  'id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th ' +
  'zh-CN ja zh-TW ko'
).split(' ');
const FIELDS = ['name', 'description'] as const;

type Dictionary = Record<string, string> | null | undefined;

export interface Localized {
  name: string;
  description?: string;
  name_localizations?: Dictionary;
  description_localizations?: Dictionary;
}

/** Each translation keeps to the limits of the field that it translates. */
export const dictionary = (text: z.ZodType<string>): z.ZodOptional<z.ZodType<Dictionary>> =>
  z
    .record(z.string(), text)
    .refine((all) => Object.keys(all).every((locale) => LOCALES.includes(locale)), 'Unknown locale')
    .nullish();

/** Only a field's longest variant counts towards the size of a command. */
export const longest = (node: Localized, field: (typeof FIELDS)[number]): number =>
  Math.max(
    ...[node[field] ?? '', ...Object.values(node[`${field}_localizations`] ?? {})].map(
      ({ length }) => length,
    ),
  );

/** Discord ignores a translation that equals the default, so what it echoes differs from what it was sent. */
export function dropDefaults<Node extends Localized>(node: Node): Node {
  for (const field of FIELDS) {
    const all = node[`${field}_localizations`] ?? {};
    for (const locale in all) if (all[locale] === node[field]) delete all[locale];
  }
  return node;
}

export const withoutLocalizations = (commands: object[]): unknown =>
  JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
