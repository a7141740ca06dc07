// A misread path would start the bot on a new, empty database, so a doubtful one is refused.
import { statSync } from 'node:fs';
import { SetupError } from '../support/setup-error.ts';
import type { EnvEntry } from './env-file.ts';

const QUOTED = /^["'`“”‘’]\s*(.*?)\s*["'`“”‘’]\s*(?:#.*)?$/s;
/**
 * A # is taken to start a comment only after a file's extension, as in `games.db # mine`. Anywhere else it
 * may be part of the path.
 */
const COMMENT = /(?<=\.\w+)\s+#.*/s;

const MISREADINGS: readonly (readonly [RegExp, string])[] = [
  [/\ufffd/, 'has a letter that is not in UTF-8. Save the file that sets it as UTF-8'],
  [/\p{Cc}|\s(\/\/|;)|\.\w+\s+#/u, 'has a comment or a line break in it. Write the path alone, on one line'],
  [/^~/, 'starts with ~, which only a shell understands. Write the full path'],
  [
    /\$[{(]|\$env:|(^|[\\/])\$[a-z_]|%\w+%/i,
    'has a variable in it, which only a shell fills in. Write the full path',
  ],
  [/^\w{2,}:/, 'is an address. Write a path on this machine'],
  [/^["'`“”‘’=<]|["'`“”‘’,;>]$/, 'has a stray mark at its start or end. Write the path alone'],
];

export function hasData(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size > 0;
  } catch {
    return false;
  }
}

export function parsePath(setting: string, { written }: EnvEntry, isFromFile: boolean): string {
  const refusal = (why: string): SetupError => new SetupError(`${setting} ${why}.`);
  const quoted = QUOTED.exec(written)?.[1];
  const path = quoted ?? (isFromFile ? written.replace(COMMENT, '') : written);
  if (isFromFile && !quoted && path.includes('#'))
    throw refusal('has a # in it, which would start a comment. Put the path in quotes');
  const misreading = MISREADINGS.find(([pattern]) => pattern.test(path));
  if (misreading) throw refusal(misreading[1]);
  if (process.platform !== 'win32' && /\\|^[a-z]:/i.test(path))
    throw refusal('is a Windows path, and this is not Windows. Write one with slashes');
  return path;
}

export function parseDatabasePath(entry: EnvEntry, isFromFile: boolean): string {
  // A path that leads to a database is right, however odd it looks.
  const inUse = entry.value.replace(/(\/\.?)+$/, '');
  if (hasData(inUse)) return inUse;
  const path = parsePath('DATABASE_PATH', entry, isFromFile);
  if (/(^|[\\/])\.{0,2}$/.test(path))
    throw new SetupError('DATABASE_PATH names a folder. Add a file name, such as scorpion.db.');
  return path;
}
