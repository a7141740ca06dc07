// Says why a database cannot be used, in one line that a host can act on.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { codeOf, messageOf, SetupError } from '../support/setup-error.ts';
import { freeBytes, nearestTo } from './free-space.ts';

/** Less than this is not enough for SQLite's two side files and a few moves. */
const LEAST_FREE_BYTES = 128 * 1024;

export const isBusy = (error: unknown): boolean => /^SQLITE_(BUSY|LOCKED)/.test(codeOf(error));

/** The database is locked, full or failing: no fault of the request, and nothing was written. */
export const isUnavailable = (error: unknown): boolean =>
  isBusy(error) || /^SQLITE_(FULL|IOERR|READONLY)/.test(codeOf(error));

/** The file itself is broken: trying again will not help, and what it held may be lost. */
export const isDamaged = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

export const isDiskFull = (path: string): boolean => freeBytes(path) < LEAST_FREE_BYTES;

export const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);

export const isOutOfSpace = (error: unknown, path: string): boolean =>
  // On a full disk SQLite reports whichever step happened to fail.
  /FULL|ENOSPC|EDQUOT/.test(codeOf(error)) || (/IOERR|CANTOPEN/.test(codeOf(error)) && isDiskFull(path));

export const diskFull = (path: string): SetupError =>
  new SetupError(`The disk that holds ${resolve(path)} is full. Free some space on it.`);

export const damaged = (path: string): SetupError =>
  new SetupError(
    `The database ${resolve(path)} is damaged. Move it away, with any -wal and -shm files beside it, ` +
      'and put a backup in its place; without one, the bot starts afresh (see docs/backups.md).',
  );

/** better-sqlite3 is compiled for one Node version and one kind of machine, and is loaded at first use. */
export function driverFault(error: unknown): SetupError | undefined {
  const message = messageOf(error);
  const fault = (why: string, first = ''): SetupError => {
    const folder = resolve(createRequire(import.meta.url).resolve('better-sqlite3/package.json'), '../../..');
    return new SetupError(`better-sqlite3 ${why}. In ${folder}, run ${first}"npm rebuild better-sqlite3".`);
  };
  if (/NODE_MODULE_VERSION|did not self-register|undefined symbol/.test(message)) {
    return fault(`was installed for another Node version, and this is Node ${process.versions.node}`);
  }
  if (codeOf(error) === 'ERR_DLOPEN_FAILED') return fault('was installed for another kind of machine');
  if (message.includes('bindings file')) {
    return fault(
      'was installed without its install script',
      '"npm install-scripts approve better-sqlite3" (from npm 12 on) and then ',
    );
  }
  return undefined;
}

/**
 * Turns a failure to use the file into an error that tells the host what to do. Any other error is returned
 * as it is.
 */
export function explain(error: unknown, path: string): unknown {
  const code = codeOf(error);
  const cannotOpen = (why: string): SetupError =>
    new SetupError(`Cannot open the database ${resolve(path)}: ${why}.`);
  if (isDamaged(error)) return damaged(path);
  if (isBusy(error)) {
    return new SetupError(
      `The database ${resolve(path)} is locked by another program. Close that program, or let it finish, and try again.`,
    );
  }
  if (!/^(SQLITE_|E[A-Z]+$)/.test(code)) return driverFault(error) ?? error;
  if (isOutOfSpace(error, path)) return diskFull(path);
  if (/EEXIST|ENOTDIR/.test(code)) {
    return cannotOpen(`${resolve(nearestTo(path))} is a file, not a folder. Point DATABASE_PATH elsewhere`);
  }
  if (/READONLY|CANTOPEN|EACCES|EPERM|EROFS/.test(code)) {
    return cannotOpen(
      'the bot may not write there. Let it write to the file and its folder, or set DATABASE_PATH',
    );
  }
  const cure = /IOERR|EIO/.test(code)
    ? 'Check the disk, which must be a local one'
    : 'Check DATABASE_PATH, or restore a backup if another program has changed the file';
  return new SetupError(`Cannot use the database ${resolve(path)} (${messageOf(error)}). ${cure}.`);
}
