import { z } from 'zod';
import { allDifferent } from './api-error.ts';
import { EPHEMERAL } from './model.ts';

const SILENT = 1 << 12;
const LINK_STYLE = 5;

export const COMPONENT = { button: 2, menu: 3, users: 5, roles: 6, channels: 8 } as const;

// biome-ignore lint/complexity/useRegexLiterals: a literal with the v flag needs an ES2024 target
const UNICODE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

/** Discord trims text before it checks that there is some. */
const text = (max: number): z.ZodString => z.string().max(max).trim().min(1);
const id = z.string().regex(/^\d{1,20}$/);
const webUrl = z.url({ protocol: /^https?$/ });

const emoji = z
  .object({ id: id.nullish(), name: z.string() })
  .refine(({ id, name }) => id || UNICODE_EMOJI.test(name), 'Invalid emoji');

const button = z
  .object({
    type: z.literal(COMPONENT.button),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: z.string().min(1).max(100).optional(),
    url: webUrl.max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'A button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    'A link button takes a url, and any other a custom_id',
  );

const option = z.object({
  label: text(100),
  value: z.string().min(1).max(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const select = z
  .object({
    type: z.literal(COMPONENT.menu),
    custom_id: z.string().min(1).max(100),
    options: z.array(option).min(1).max(25),
    placeholder: z.string().max(150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'Option values must differ')
  .refine(
    ({ options, min_values = 1, max_values = 1 }) => min_values <= max_values && max_values <= options.length,
    'min_values and max_values must fit the options',
  )
  .refine(
    ({ options, max_values = 1 }) => options.filter((each) => each.default).length <= max_values,
    'Too many default options',
  );

/** A menu that Discord fills with the server's own users, roles or channels. It takes one choice here. */
const pickerOf = <Kind extends string>(kind: Kind) =>
  z.object({
    custom_id: z.string().min(1).max(100),
    placeholder: z.string().max(150).optional(),
    default_values: z
      .array(z.object({ id, type: z.literal(kind) }))
      .max(1)
      .optional(),
    min_values: z.literal([0, 1]).optional(),
    max_values: z.literal(1).optional(),
    disabled: z.boolean().optional(),
  });

const picker = z.discriminatedUnion('type', [
  pickerOf('user').extend({ type: z.literal(COMPONENT.users) }),
  pickerOf('role').extend({ type: z.literal(COMPONENT.roles) }),
  pickerOf('channel').extend({
    type: z.literal(COMPONENT.channels),
    channel_types: z.array(z.int()).optional(),
  }),
]);

const row = z
  .object({
    type: z.literal(1),
    components: z
      .array(z.discriminatedUnion('type', [button, select, picker]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === COMPONENT.button),
    'A select fills its row',
  );

const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap((each) => each.components).flatMap(({ custom_id }) => custom_id ?? [])),
    'A custom_id is repeated',
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(id).max(100).optional(),
    roles: z.array(id).max(100).optional(),
  })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes('users') && users?.length) && !(parse?.includes('roles') && roles?.length),
    'A kind of mention is either parsed or listed',
  );

const attachment = z.object({
  id: z.union([id, z.int().transform(String)]),
  filename: text(1024).optional(),
  description: z.string().max(1024).nullish(),
});

/** In an edit, a field left out stays as it was and a null one is cleared. */
export const messageBody = z.object({
  content: z.string().max(2000).trim().nullish(),
  embeds: z.array(z.unknown()).max(0, 'The stand-in takes no embeds').nullish(),
  components: rows.nullish(),
  attachments: z
    .array(attachment)
    .refine((all) => allDifferent(all.map((each) => each.id)), 'An attachment is repeated')
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => !(flags & ~(EPHEMERAL | SILENT)), 'Unsupported flag')
    .nullish(),
});

export const channelMessageBody = messageBody
  .extend({ nonce: z.union([z.string().max(25), z.int()]).optional(), enforce_nonce: z.boolean().optional() })
  .refine(({ flags }) => !((flags ?? 0) & EPHEMERAL), 'Only an answer can be ephemeral');

export const CALLBACK = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7 } as const;

export const callbackBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal([CALLBACK.reply, CALLBACK.update]), data: messageBody }),
  z.object({
    type: z.literal([CALLBACK.deferReply, CALLBACK.deferUpdate]),
    data: z.object({ flags: z.literal([0, EPHEMERAL]).nullish() }).optional(),
  }),
]);

export type MessageBody = z.infer<typeof messageBody>;
export type ActionRow = z.infer<typeof row>;
export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type Picker = z.infer<typeof picker>;
