type Log = (fields: object, message: string) => void;

/** The part of pino that the bot uses. An error goes in the `err` field. */
export interface Logger {
  info: Log;
  warn: Log;
  error: Log;
}
