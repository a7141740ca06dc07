import { type DestinationStream, type Level, pino, stdTimeFunctions } from 'pino';
import type { Logger } from '../support/logger.ts';

const INTERACTION_TOKEN = /((?:interactions|webhooks)\/\d+\/)[\w.-]+/g;
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/"]+(?=@)/g;

/** Named fields only: an API error also carries its URL, which holds a token, and the whole request. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  return { name, message, code: Reflect.get(error, 'code'), status: Reflect.get(error, 'status'), stack };
}

const redact = (text: string, token: string): string =>
  text
    .replaceAll(token, '[token]')
    .replace(INTERACTION_TOKEN, '$1[token]')
    .replace(URL_CREDENTIALS, '[credentials]');

/** A full disk, or a reader that has gone, costs the lines written meanwhile. Unheard, the error would stop the bot. */
const standardOutput = (): DestinationStream => process.stdout.on('error', () => {});

/** One JSON object a line, with the bot's token and interaction tokens struck out wherever they turn up. */
export function createLogger(token: string, level: Level, out = standardOutput()): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
      hooks: { streamWrite: (line) => redact(line, token) },
    },
    out,
  );
}
