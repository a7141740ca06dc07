// Every setting is read and checked here. docs/hosting.md describes them.
import { resolve } from 'node:path';
import { z } from 'zod';
import { DEFAULT_RATES, type Rates, UNLIMITED } from '../play/limits.ts';
import { SetupError } from '../support/setup-error.ts';
import { readEnvFile, type Variables } from './env-file.ts';
import { proxyFor } from './proxy.ts';
import { parseTimeZone } from './time-zone.ts';

export const PLAYGROUND_DATABASE = 'data/playground.db';

export interface Settings {
  readonly token?: string;
  readonly tokenSource: 'the environment' | '.env';
  readonly databasePath: string;
  readonly apiUrl: string;
  readonly proxyUrl?: string;
  readonly rates: Rates;
  readonly timeZone: string;
  readonly playgroundPort: number;
  readonly production: boolean;
}

export interface PlaygroundSettings {
  readonly port: number;
  readonly rates: Rates;
  readonly timeZone: string;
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
  TIME_ZONE: z.string().transform(parseTimeZone).default('UTC'),
  HTTPS_PROXY: z.string().optional(),
  NO_PROXY: z.string().optional(),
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
    unquote(environment[name] || (name.endsWith('_PROXY') && environment[name.toLowerCase()]) || '') ||
    unquote(file[name] ?? '') ||
    undefined;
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
    tokenSource: unquote(environment.DISCORD_TOKEN ?? '') ? 'the environment' : '.env',
    databasePath: data.DATABASE_PATH,
    apiUrl: data.DISCORD_API_URL,
    proxyUrl: proxyFor(data.DISCORD_API_URL, data.HTTPS_PROXY, data.NO_PROXY),
    rates: data.RATE_LIMITS,
    timeZone: data.TIME_ZONE,
    playgroundPort: data.PLAYGROUND_PORT,
    production: data.NODE_ENV === 'production',
  };
}

function orElse<T>(attempt: () => T, fallback: T): T {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

/** The playground starts whatever the settings, so for it a broken one is as good as none. */
export function playgroundSettings(environment: Variables, envFile = '.env'): PlaygroundSettings {
  const given = merge(
    environment,
    orElse(() => readEnvFile(envFile), {}),
  );
  const read = <T>(schema: z.ZodType<T>, text?: string): T =>
    orElse(() => schema.parse(text), schema.parse(undefined));
  return {
    port: read(SCHEMA.shape.PLAYGROUND_PORT, given.PLAYGROUND_PORT),
    rates: read(SCHEMA.shape.RATE_LIMITS, given.RATE_LIMITS),
    timeZone: read(SCHEMA.shape.TIME_ZONE, given.TIME_ZONE),
  };
}

export const playgroundPort = (environment: Variables): number => playgroundSettings(environment).port;
