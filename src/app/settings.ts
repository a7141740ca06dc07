import { resolve } from 'node:path';
import type { z } from 'zod';
import type { Rates } from '../play/core/limits.ts';
import { SetupError } from '../support/setup-error.ts';
import { parseDatabasePath } from './database-path.ts';
import { hasMisnamedToken, strayNameDoubts, tokenDoubts, type Variables, zoneDoubts } from './doubts.ts';
import { type Entry, type EnvFile, readEnvFile } from './env-file.ts';
import { SCHEMA, unquote } from './settings-schema.ts';

export const PLAYGROUND_DATABASE = 'data/playground.db';

type Source = 'the environment' | '.env';

interface Given extends Entry {
  readonly source: Source;
}

export interface Settings {
  readonly token?: string;
  readonly tokenSource: Source;
  readonly databasePath: string;
  readonly apiUrl: string;
  /** It may hold a password, so it is never shown. */
  readonly proxyUrl?: string;
  readonly rates: Rates;
  readonly timeZone: string;
  readonly playgroundPort: number;
  readonly production: boolean;
  /** What is probably not as the host meant it, a sentence each. */
  readonly doubts: readonly string[];
}

export interface PlaygroundSettings {
  readonly port: number;
  readonly rates: Rates;
  readonly timeZone: string;
  readonly doubts: readonly string[];
}

/** The environment wins over the file, and an empty value is no value. */
function gather(environment: Variables, file: EnvFile): Map<string, Given> {
  const given = new Map<string, Given>();
  for (const name of Object.keys(SCHEMA.shape)) {
    const text = environment[name] || (name.endsWith('_PROXY') && environment[name.toLowerCase()]) || '';
    const { value = '', written = '' } = file.get(name) ?? {};
    if (unquote(text))
      given.set(name, { value: unquote(text), written: text.trim(), source: 'the environment' });
    else if (unquote(value)) given.set(name, { value: unquote(value), written, source: '.env' });
  }
  return given;
}

function databasePathOf(given?: Given): string {
  const path = given ? parseDatabasePath(given, given.source === '.env') : 'data/scorpion.db';
  if (resolve(path) !== resolve(PLAYGROUND_DATABASE)) return path;
  throw new SetupError("DATABASE_PATH names the playground's own file. Choose another.");
}

export function loadSettings(environment: Variables, envFile = '.env'): Settings {
  const file = readEnvFile(envFile);
  const given = gather(environment, file);
  const { data, error } = SCHEMA.safeParse(
    Object.fromEntries([...given].map(([name, { value }]) => [name, value])),
  );
  if (!data) throw new SetupError(`${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`);

  if (!data.DISCORD_TOKEN && hasMisnamedToken(file)) {
    throw new SetupError(`${envFile} has a token under another name. The setting is called DISCORD_TOKEN.`);
  }
  return {
    token: data.DISCORD_TOKEN,
    tokenSource: given.get('DISCORD_TOKEN')?.source ?? '.env',
    databasePath: databasePathOf(given.get('DATABASE_PATH')),
    apiUrl: data.DISCORD_API_URL,
    proxyUrl: data.HTTPS_PROXY,
    rates: data.RATE_LIMITS,
    timeZone: data.TIME_ZONE,
    playgroundPort: data.PLAYGROUND_PORT,
    production: data.NODE_ENV === 'production',
    doubts: [
      ...(data.DISCORD_TOKEN ? [] : tokenDoubts(environment)),
      ...zoneDoubts(environment, file, data.TIME_ZONE, given.has('TIME_ZONE')),
      ...strayNameDoubts(file),
    ],
  };
}

export const whereTokenGoes = (): string =>
  `To play on Discord, write DISCORD_TOKEN=your-token in ${resolve('.env')}, or set it in the environment (see docs/hosting.md).`;

/** Where each setting that is given comes from, without its value. */
export function describeSources(environment: Variables): string[] {
  const file = readEnvFile('.env');
  return [...gather(environment, file)].map(([name, { source }]) => {
    const isOverriding = source !== '.env' && file.get(name)?.value;
    return `${name} from ${source}${isOverriding ? ' (which wins over .env)' : ''}`;
  });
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
  const file = orElse<EnvFile>(() => readEnvFile(envFile), new Map());
  const given = gather(environment, file);
  const read = <T>(schema: z.ZodType<T>, text?: string): T =>
    orElse(() => schema.parse(text), schema.parse(undefined));
  const timeZone = read(SCHEMA.shape.TIME_ZONE, given.get('TIME_ZONE')?.value);
  return {
    port: read(SCHEMA.shape.PLAYGROUND_PORT, given.get('PLAYGROUND_PORT')?.value),
    rates: read(SCHEMA.shape.RATE_LIMITS, given.get('RATE_LIMITS')?.value),
    timeZone,
    doubts: zoneDoubts(environment, file, timeZone, given.has('TIME_ZONE')),
  };
}
