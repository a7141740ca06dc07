import { resolve } from 'node:path';
import type { z } from 'zod';
import type { Rates } from '../play/core/limits.ts';
import { SetupError } from '../support/setup-error.ts';
import { type EnvEntry, type EnvFile, readEnvFile } from './env-file.ts';
import { hasData, parseDatabasePath, parsePath } from './paths.ts';
import { SCHEMA, unquote } from './settings-schema.ts';

export const PLAYGROUND_DATABASE = 'data/playground.db';

export type Variables = Readonly<Record<string, string | undefined>>;

type Source = 'the environment' | '.env';

interface Given extends EnvEntry {
  readonly source: Source;
}

export interface Settings {
  readonly token?: string;
  readonly tokenSource: Source;
  readonly databasePath: string;
  readonly backupFolder?: string;
  readonly apiUrl: string;
  readonly cdnUrl: string;
  /** It may hold a password, so it is never shown. */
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

const backupFolderOf = (given?: Given): string | undefined =>
  given && parsePath('BACKUP_FOLDER', given, given.source === '.env');

/** These match `NAME=value`. A token is the bot's id, a time and a signature, each in base64. */
const TOKEN_ENTRY = /^(\w*TOKEN|(BOT|DISCORD)\w*(SECRET|KEY))\w*=.|[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27}/;
const DATABASE_ENTRY = /\.(db|sqlite3?)$/i;

/**
 * Refuses a .env that has the token or the database under a wrong name. Otherwise the bot would start on an
 * empty database: the playground's, or a new one.
 */
function refuseMisnamed(file: EnvFile, setting: string, what: string, entry: RegExp): void {
  if ([...file].some(([name, { value }]) => entry.test(`${name}=${value}`)))
    throw new SetupError(`.env has ${what} under another name. The setting is called ${setting}.`);
}

export function loadSettings(environment: Variables, envFile = '.env'): Settings {
  const file = readEnvFile(envFile);
  const given = gather(environment, file);
  const { data, error } = SCHEMA.safeParse(
    Object.fromEntries([...given].map(([name, { value }]) => [name, value])),
  );
  if (!data) throw new SetupError(`${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`);

  const databasePath = databasePathOf(given.get('DATABASE_PATH'));
  if (!data.DISCORD_TOKEN) refuseMisnamed(file, 'DISCORD_TOKEN', 'a token', TOKEN_ENTRY);
  if (!data.DATABASE_PATH && !hasData(databasePath))
    refuseMisnamed(file, 'DATABASE_PATH', 'a database', DATABASE_ENTRY);
  return {
    token: data.DISCORD_TOKEN,
    tokenSource: given.get('DISCORD_TOKEN')?.source ?? '.env',
    databasePath,
    backupFolder: backupFolderOf(given.get('BACKUP_FOLDER')),
    apiUrl: data.DISCORD_API_URL,
    cdnUrl: data.DISCORD_CDN_URL,
    proxyUrl: data.HTTPS_PROXY,
    rates: data.RATE_LIMITS,
    timeZone: data.TIME_ZONE,
    playgroundPort: data.PLAYGROUND_PORT,
    production: data.NODE_ENV === 'production',
  };
}

export const whereTokenGoes = (): string =>
  `To play on Discord, write DISCORD_TOKEN=your-token in ${resolve('.env')}, or set it in the environment (see docs/hosting.md).`;

/** Says where each setting that is given comes from, without its value. */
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

/** Reads the playground's settings. It must start whatever they hold, so a broken one gets its default. */
export function playgroundSettings(environment: Variables, envFile = '.env'): PlaygroundSettings {
  const file = orElse<EnvFile>(() => readEnvFile(envFile), new Map());
  const given = gather(environment, file);
  const read = <T>(schema: z.ZodType<T>, text?: string): T =>
    orElse(() => schema.parse(text), schema.parse(undefined));
  return {
    port: read(SCHEMA.shape.PLAYGROUND_PORT, given.get('PLAYGROUND_PORT')?.value),
    rates: read(SCHEMA.shape.RATE_LIMITS, given.get('RATE_LIMITS')?.value),
    timeZone: read(SCHEMA.shape.TIME_ZONE, given.get('TIME_ZONE')?.value),
  };
}
