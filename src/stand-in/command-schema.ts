import { z } from 'zod';
import { allDifferent, validate } from './api-error.ts';
import { dictionary, dropDefaults, type Localized, longest } from './localizations.ts';
import { APP, snowflake } from './model.ts';

export const OPTION = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
} as const;

/** The type of the command that launches an Activity. */
export const ENTRY_POINT = 4;

export interface CommandOption extends Localized {
  type: number;
  description: string;
  required?: boolean;
  choices?: (Localized & { value: string | number })[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  channel_types?: number[];
  autocomplete?: boolean;
  options?: CommandOption[];
}

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((each) => each === each.toLowerCase(), 'Names are lower case');
const description = z.string().min(1).max(100);
const localized = {
  name_localizations: dictionary(name),
  description_localizations: dictionary(description),
};

const choice = z
  .object({
    name: description,
    name_localizations: dictionary(description),
    value: z.union([z.string().max(100), z.number()]),
  })
  .transform(dropDefaults);

export const isBranch = ({ type }: CommandOption): boolean => type <= OPTION.group;

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === OPTION.group) return options.every((each) => each.type === OPTION.subcommand);
  return type === OPTION.subcommand ? !options.some(isBranch) : options.length === 0;
}

// Discord drops `required: false` and empty lists, so what it echoes differs from what it was sent.
const options: z.ZodType<CommandOption[] | undefined> = z
  .array(z.lazy(() => option))
  .max(25)
  .refine((all) => allDifferent(all.map((each) => each.name)), 'Option names must differ')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'Subcommands do not mix with options')
  .refine(
    (all) => all.every((each, index) => !each.required || index === 0 || all[index - 1]?.required),
    'Required options come first',
  )
  .transform((all) => (all.length > 0 ? all : undefined))
  .optional();

const option: z.ZodType<CommandOption> = z
  .object({
    type: z.int().min(1).max(11),
    name,
    description,
    ...localized,
    required: z
      .boolean()
      .transform((required) => required || undefined)
      .optional(),
    choices: z.array(choice).max(25).optional(),
    min_value: z.int().optional(),
    max_value: z.int().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
    channel_types: z.array(z.int()).optional(),
    autocomplete: z.boolean().optional(),
    options,
  })
  .refine((each) => !(each.autocomplete && each.choices?.length), 'Choices exclude autocomplete')
  .refine(nestsProperly, 'Groups hold subcommands, and subcommands hold options')
  .transform(dropDefaults);

function textLength(node: Omit<CommandOption, 'type'>): number {
  const own = (node.choices ?? []).reduce(
    (sum, each) => sum + longest(each, 'name') + String(each.value).length,
    longest(node, 'name') + longest(node, 'description'),
  );
  return (node.options ?? []).reduce((sum, each) => sum + textLength(each), own);
}

const command = z
  .object({
    type: z.literal([1, ENTRY_POINT]).default(1),
    handler: z.literal([1, 2]).optional(),
    name,
    description,
    ...localized,
    options,
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    dm_permission: z.boolean().default(true),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullable()
      .default(null),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .default([0, 1]),
    nsfw: z.boolean().default(false),
  })
  .refine((each) => textLength(each) <= 8000, 'A command holds 8000 characters in all')
  .transform(dropDefaults);

const commandList = z
  .array(command)
  .max(100)
  .refine((all) => allDifferent(all.map((each) => each.name)), 'Command names must differ');

export type Command = z.infer<typeof command> & { id: string; application_id: string; version: string };

/** The set that replaces `old`. A command keeps its id for as long as it keeps its name. */
export function register(old: Command[], body: unknown): Command[] {
  return validate(commandList, body).map((each) => ({
    id: old.find(({ name }) => name === each.name)?.id ?? snowflake(),
    application_id: APP.id,
    version: snowflake(),
    ...each,
  }));
}
