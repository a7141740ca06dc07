import { type DestinationStream, type Level, pino, stdTimeFunctions } from 'pino';
import type { Logger } from '../support/logger.ts';

const INTERACTION_TOKEN = /((?:interactions|webhooks)\/\d+\/)[\w.-]+/g;
const URL_CREDENTIALS = /(?<=:\/\/)[^\s/"]+(?=@)/g;

/**
 * Logs only these fields of an error. An API error also carries the whole request, and a URL with a token in
 * it.
 */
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

/**
 * If the disk is full or the log's reader has gone, lines are lost. With no listener, that error would stop
 * the bot.
 */
const standardOutput = (): DestinationStream => process.stdout.on('error', () => {});

/** Makes a logger that writes one JSON object a line, with every token struck out wherever it turns up. */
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
