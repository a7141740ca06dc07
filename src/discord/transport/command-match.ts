// This file checks whether a command that Discord has registered is the one that we define. The library's own
// comparison needs a client that has logged in, and the doctor does not log in.

import {
  type APIApplicationCommand,
  ApplicationCommandType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';

/**
 * These fields are compared even when our definition leaves them out, so that dropping one is noticed. Any other
 * is compared only if we set it, since Discord adds fields of its own, such as the id.
 */
const ALWAYS_COMPARED = [
  'name_localizations',
  'description_localizations',
  'options',
  'required',
  'choices',
  'autocomplete',
  'channel_types',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
  'default_member_permissions',
  'contexts',
  'nsfw',
];

/** Discord may give these lists back in another order. */
const SETS = ['channel_types', 'contexts', 'integration_types'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Discord leaves out some values that mean "none", and gives others as null. */
const isNone = (value: unknown): boolean =>
  isObject(value)
    ? Object.values(value).every(isNone)
    : value === undefined || value === null || value === false;

function matches(present: unknown, wanted: unknown, field = ''): boolean {
  if (isNone(present) || isNone(wanted)) return isNone(present) && isNone(wanted);
  if (Array.isArray(present) && Array.isArray(wanted)) {
    if (present.length !== wanted.length) return false;
    return wanted.every((each, index) =>
      SETS.includes(field) ? present.includes(each) : matches(present[index], each),
    );
  }
  if (!isObject(present) || !isObject(wanted)) return present === wanted;
  // In a dictionary of translations, a language that we have dropped counts too.
  const others = field.endsWith('_localizations') ? Object.keys(present) : ALWAYS_COMPARED;
  return [...new Set([...Object.keys(wanted), ...others])].every((key) =>
    matches(present[key], wanted[key], key),
  );
}

export const isRegisteredAs = (
  command: APIApplicationCommand,
  definition: RESTPostAPIChatInputApplicationCommandsJSONBody,
): boolean => matches(command, { ...definition, type: definition.type ?? ApplicationCommandType.ChatInput });
