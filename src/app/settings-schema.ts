// This schema says what each setting may hold. docs/hosting.md describes them.
import { z } from 'zod';
import { DEFAULT_RATES, type Rates, UNLIMITED } from '../play/core/limits.ts';
import { parseTimeZone } from './time-zone.ts';

const RATE = /(clicks|games|solver) *= *([1-9]\d*)/g;

function ratesOf(text: string): Rates {
  if (text === 'off') return UNLIMITED;
  const given = [...text.matchAll(RATE)].map(([, name, count]) => [name, Number(count)]);
  return { ...DEFAULT_RATES, ...Object.fromEntries(given) };
}

const address = (example: string): z.ZodType<string> =>
  z
    .url({ protocol: /^https?$/, error: `must be an http or https address, such as ${example}` })
    .transform((url) => url.replace(/\/+$/, ''));

export const SCHEMA = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((text) => unquote(text.replace(/^Bot\s+/i, '')))
    .pipe(
      z
        .string()
        .regex(/^\S*$/, 'has a space in it. Paste the token alone, on one line')
        .regex(/^[\w.+/=-]+$/, 'has a character that no token has. Copy it again from the Developer Portal'),
    )
    .optional(),
  DATABASE_PATH: z.string().optional(),
  BACKUP_FOLDER: z.string().optional(),
  DISCORD_API_URL: address('http://127.0.0.1:4000/api')
    .refine((url) => !/\/v\d+$/.test(url), 'must not end in a version such as /v10, which the bot adds')
    .default('https://discord.com/api'),
  DISCORD_CDN_URL: address('https://cdn.discordapp.com').default('https://cdn.discordapp.com'),
  RATE_LIMITS: z
    .string()
    .toLowerCase()
    .refine(
      (text) => text === 'off' || /^[ ,]*$/.test(text.replace(RATE, '')),
      'must be off, or counts a minute such as clicks=600,games=30,solver=240',
    )
    .transform(ratesOf)
    .default(DEFAULT_RATES),
  TIME_ZONE: z.string().transform(parseTimeZone).default('UTC'),
  HTTPS_PROXY: z.string().optional(),
  PLAYGROUND_PORT: z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) < 65536,
      'must be a port number, or 0 for any free one',
    )
    .transform(Number)
    .default(4000),
  NODE_ENV: z.string().optional(),
});

/** Removes the quotes around a value. Docker's --env-file leaves them in, and word processors curl them. */
export const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^["'`“”‘’](.*)["'`“”‘’]$/s, '$1')
    .trim();
