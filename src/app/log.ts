import { type DestinationStream, type Level, pino, stdTimeFunctions } from 'pino';
import type { Logger } from '../support/logger.ts';
import { standardOutput } from './log-output.ts';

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

/** One JSON object a line, with the bot's token and interaction tokens struck out wherever they turn up. */
export function createLogger(token: string, level: Level, out?: DestinationStream): Logger {
  const log: Logger = pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
      hooks: { streamWrite: (line) => redact(line, token) },
    },
    out ??
      standardOutput((lines) =>
        log.warn({ lines }, 'Some lines were lost while the log could not be written'),
      ),
  );
  return log;
}
