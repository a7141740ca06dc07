import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parse } from 'dotenv';
import { messageOf, SetupError } from '../support/setup-error.ts';

export interface EnvEntry {
  readonly value: string;
  /**
   * This is the value exactly as it was typed. A path needs that, since dotenv takes a # for a comment and
   * may read a backslash as an escape.
   */
  readonly written: string;
}

export type EnvFile = ReadonlyMap<string, EnvEntry>;

/**
 * These invisible marks come with pasted text. A joiner between two letters is kept, since some languages'
 * words need it.
 */
const PASTED_MARKS = /(?!(?<=\P{ASCII})[\u200c\u200d]\P{ASCII})\p{Cf}/gu;

/** Reads a .env file. dotenv skips what it cannot read; here that is an error, since it may be the token. */
export function readEnvFile(path: string): EnvFile {
  if (!existsSync(path)) {
    if (existsSync(`${path}.txt`))
      throw new SetupError(`Found ${path}.txt but no ${path}. Rename it to ${path}.`);
    return new Map();
  }
  let text: string;
  try {
    text = legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw new SetupError(`Cannot read ${path} (${messageOf(error)}).`);
  }
  // PowerShell's >> leaves such a file, by adding UTF-16 to UTF-8.
  if (text.includes('\0')) throw new SetupError(`${path} is not all in UTF-8. Save it again as UTF-8.`);

  const entries = new Map<string, EnvEntry>();
  for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
    const line = raw.replace(/\p{Cf}/gu, '').trim();
    if (line === '' || line.startsWith('#')) continue;
    // The messages never quote the line, which may hold the token.
    const where = `Line ${index + 1} of ${path}`;
    const [[key, value] = []] = Object.entries(parse(line));
    if (key === undefined || value === undefined)
      throw new SetupError(`${where} is not of the form NAME=value.`);
    if (value === '' && /=#\S/.test(line)) throw new SetupError(`${where} has a # in front of its value.`);
    const name = key.toUpperCase();
    const earlier = entries.get(name)?.value;
    if (earlier && value && earlier !== value)
      throw new SetupError(`${where} gives a setting a second value.`);
    const written = raw
      .replace(PASTED_MARKS, '')
      .replace(/^.*?[=:]/s, '')
      .trim();
    if (!earlier) entries.set(name, { value, written });
  }
  return entries;
}
