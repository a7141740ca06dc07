// A misread path would start the bot on a new, empty database, so a doubtful one is refused.
import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { SetupError } from '../support/setup-error.ts';
import type { Entry } from './env-file.ts';

const QUOTED = /^["'`“”‘’]\s*(.*?)\s*["'`“”‘’]\s*(?:#.*)?$/s;

const DOUBTS: readonly (readonly [RegExp, string])[] = [
  [/\ufffd/, 'has a letter that is not in UTF-8. Save the file that sets it as UTF-8'],
  [/\p{Cc}/u, 'has a line break or a tab in it. Write the path alone, on one line'],
  [/^~/, 'starts with ~, which only a shell understands. Write the full path'],
  [
    /\$[{(]|\$env:|(^|[\\/])\$[a-z_]|%\w+%/i,
    'has a variable in it, which only a shell fills in. Write the full path',
  ],
  [/^\w{2,}:/, 'is an address. Write the path of a file, such as data/scorpion.db'],
  [/^["'`“”‘’=<]|["'`“”‘’,;>]$/, 'has a stray mark at its start or end. Write the path alone'],
  [/(^|[\\/])\.{0,2}$/, 'names a folder. Add a file name, such as scorpion.db'],
];

const refusal = (why: string): SetupError => new SetupError(`DATABASE_PATH ${why}.`);

function hasData(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size > 0;
  } catch {
    return false;
  }
}

/** Outside quotes, .env files take # for a comment, and Docker's and systemd's do not. */
function withoutComment(written: string, isFromFile: boolean): string {
  const [, path = '', comment = ''] = /^(.*?)(\s+#.*)?$/s.exec(written) ?? [];
  const mayBePath = path.includes('#') || (!extname(path) && /[\\/.]/.test(comment));
  if (isFromFile && mayBePath) {
    throw refusal('has a # in it, which would start a comment. Put the path in quotes');
  }
  if ((comment && !isFromFile) || /\s(\/\/|;)/.test(path)) {
    throw refusal('has a comment after it. Move that to a line of its own, or put the path in quotes');
  }
  return path;
}

function meant(written: string, isFromFile: boolean): string {
  const path = QUOTED.exec(written)?.[1] ?? withoutComment(written, isFromFile);
  const doubt = DOUBTS.find(([pattern]) => pattern.test(path));
  if (doubt) throw refusal(doubt[1]);
  if (process.platform !== 'win32' && /\\|^[a-z]:/i.test(path)) {
    throw refusal(
      'is a Windows path, and this is not Windows. Write one with slashes, such as data/scorpion.db',
    );
  }
  return path;
}

export function parseDatabasePath({ value, written }: Entry, isFromFile: boolean): string {
  // The bot once opened `value` however odd, less any slash at its end. Games stored there stay in use.
  const inUse = value.replace(/(\/\.?)+$/, '');
  return hasData(inUse) ? inUse : meant(written, isFromFile);
}
