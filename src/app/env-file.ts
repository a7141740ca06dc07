import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { messageOf, SetupError } from '../support/setup-error.ts';

export type Variables = Readonly<Record<string, string | undefined>>;

/** PowerShell writes UTF-16, whose ASCII has a zero in every other byte, byte-order mark or not. */
function decode(bytes: Buffer): string {
  const zero = bytes.subarray(0, 4).indexOf(0);
  return new TextDecoder(zero < 0 ? 'utf-8' : zero % 2 === 1 ? 'utf-16le' : 'utf-16be').decode(bytes);
}

/** Reads a .env file. dotenv skips what it cannot read; here that is an error, since it may be the token. */
export function readEnvFile(path: string): Variables {
  if (!existsSync(path)) {
    if (existsSync(`${path}.txt`))
      throw new SetupError(`Found ${path}.txt but no ${path}. Rename it to ${path}.`);
    return {};
  }
  let text: string;
  try {
    text = decode(readFileSync(path));
  } catch (error) {
    throw new SetupError(`Cannot read ${path} (${messageOf(error)}).`);
  }
  if (text.includes('\0')) {
    throw new SetupError(
      `${path} mixes two text encodings, as PowerShell's >> leaves it. Save it again as UTF-8.`,
    );
  }

  const variables: Record<string, string> = {};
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
    const earlier = variables[name];
    if (earlier && value && earlier !== value)
      throw new SetupError(`${where} gives a setting a second value.`);
    variables[name] = earlier || value;
  }
  return variables;
}
