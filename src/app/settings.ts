// Every setting is read and checked here. docs/hosting.md describes them.
import { resolve } from 'node:path';
import { z } from 'zod';
import { DEFAULT_RATES, type Rates, UNLIMITED } from '../play/limits.ts';
import { SetupError } from '../support/setup-error.ts';
import { readEnvFile, type Variables } from './env-file.ts';

export const PLAYGROUND_DATABASE = 'data/playground.db';

export interface Settings {
  readonly token?: string;
  readonly databasePath: string;
  readonly apiUrl: string;
  readonly rates: Rates;
  readonly playgroundPort: number;
  readonly production: boolean;
}

const RATE = /(clicks|games|solver) *= *([1-9]\d*)/g;

function ratesOf(text: string): Rates {
  if (text === 'off') return UNLIMITED;
  const given = [...text.matchAll(RATE)].map(([, name, count]) => [name, Number(count)]);
  return { ...DEFAULT_RATES, ...Object.fromEntries(given) };
}

const port = z
  .string()
  .refine(
    (text) => /^\d+$/.test(text) && Number(text) < 65536,
    'must be a port number, or 0 for any free one',
  )
  .transform(Number)
  .default(4000);

const SCHEMA = z.object({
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
  DATABASE_PATH: z
    .string()
    .refine(
      (path) => resolve(path) !== resolve(PLAYGROUND_DATABASE),
      "names the playground's own file. Choose another",
    )
    .default('data/scorpion.db'),
  DISCORD_API_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be an http or https address, such as http://127.0.0.1:4000/api',
    })
    .transform((url) => url.replace(/\/+$/, ''))
    .refine((url) => !/\/v\d+$/.test(url), 'must not end in a version such as /v10, which the bot adds')
    .default('https://discord.com/api'),
  RATE_LIMITS: z
    .string()
    .toLowerCase()
    .refine(
      (text) => text === 'off' || /^[ ,]*$/.test(text.replace(RATE, '')),
      'must be off, or counts a minute such as clicks=600,games=30,solver=240',
    )
    .transform(ratesOf)
    .default(DEFAULT_RATES),
  PLAYGROUND_PORT: port,
  NODE_ENV: z.string().optional(),
});

/** Docker's --env-file keeps quotes, and word processors curl them. */
const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^["'`“”‘’](.*)["'`“”‘’]$/s, '$1')
    .trim();

/** The environment wins over the file, and an empty value is no value. */
function merge(environment: Variables, file: Variables): Variables {
  const value = (name: string): string | undefined =>
    unquote(environment[name] ?? '') || unquote(file[name] ?? '') || undefined;
  return Object.fromEntries(Object.keys(SCHEMA.shape).map((name) => [name, value(name)]));
}

export function loadSettings(environment: Variables, envFile = '.env'): Settings {
  const file = readEnvFile(envFile);
  const { data, error } = SCHEMA.safeParse(merge(environment, file));
  if (!data) throw new SetupError(`${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`);

  if (!data.DISCORD_TOKEN && Object.entries(file).some(([name, value]) => name.includes('TOKEN') && value)) {
    throw new SetupError(`${envFile} has a token under another name. The setting is called DISCORD_TOKEN.`);
  }
  return {
    token: data.DISCORD_TOKEN,
    databasePath: data.DATABASE_PATH,
    apiUrl: data.DISCORD_API_URL,
    rates: data.RATE_LIMITS,
    playgroundPort: data.PLAYGROUND_PORT,
    production: data.NODE_ENV === 'production',
  };
}

/** The playground starts whatever the settings, so for it a broken one is as good as none. */
export function playgroundPort(environment: Variables): number {
  try {
    return loadSettings(environment).playgroundPort;
  } catch {
    return port.safeParse(environment.PLAYGROUND_PORT || undefined).data ?? port.parse(undefined);
  }
}
