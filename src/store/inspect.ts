// Checks and reads a database without changing it.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { SetupError } from '../support/setup-error.ts';
import { damaged, diskFull, driverFault, explain, isDiskFull } from './faults.ts';
import { nearestTo } from './free-space.ts';
import { MIGRATIONS } from './migrations.ts';

/** This spells "SCRP", and tells our files from other programs' SQLite databases. */
export const APPLICATION_ID = 0x53435250;

/**
 * A file above this size is not checked for damage at a start, since reading all of it would keep players
 * waiting.
 */
const QUICK_CHECK_BYTES = 128 * 1024 * 1024;

const numberOf = (db: Database, pragma: string): number => Number(db.pragma(pragma, { simple: true }));

/** Gives the file's format, or 0 if it is still empty. */
export const formatOf = (db: Database): number => numberOf(db, 'user_version');

const refusal = (path: string, why: string): SetupError =>
  new SetupError(`${resolve(path)} ${why} The file was left as it is.`);

const unreadable = (path: string): SetupError =>
  refusal(
    path,
    'is not a Scorpion database, or is a badly damaged one. Point DATABASE_PATH at another file, or restore a backup.',
  );

/**
 * Names one table or index that each format introduced, from format 1 on. They show which format a file has.
 */
const NEW_IN_FORMAT = ['salt', 'homes', 'shared_boards', 'hints', 'games_by_end'];

/**
 * `sqlite3 .dump` keeps every row, but loses the application id and the format. This recognises a file that
 * was restored from one, and tells the host how to put them back.
 */
function refuseIfFromDump(db: Database): void {
  const tables = db.prepare('SELECT name FROM sqlite_schema').pluck().all();
  if (!['games', 'dailies', 'salt'].every((table) => tables.includes(table))) return;
  const format = NEW_IN_FORMAT.findLastIndex((table) => tables.includes(table)) + 1;
  const pragmas = `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${format}`;
  throw refusal(
    db.name,
    `was restored from a dump, which leaves out its format. Put that back with: sqlite3 "${resolve(db.name)}" "${pragmas}" and start again.`,
  );
}

/** Refuses a file that this release must not write to. */
export function identify(db: Database): void {
  const format = formatOf(db);
  const owner = numberOf(db, 'application_id');
  const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined && !owner && !format;
  if (!isEmpty && owner !== APPLICATION_ID) {
    if (!owner) refuseIfFromDump(db);
    throw refusal(db.name, 'is not a Scorpion database. Point DATABASE_PATH at another file.');
  }
  if (format > MIGRATIONS.length) {
    throw refusal(
      db.name,
      `was written by a newer release (format ${format}; this one reads up to ${MIGRATIONS.length}). ` +
        'Upgrade the bot, or restore an older backup.',
    );
  }
}

/**
 * Opens a Scorpion database, calls `look` with it, and closes it. The file must exist, so that a mistyped
 * path is not taken for an empty database.
 */
export function inspect<T>(path: string, look: (db: Database) => T): T {
  let db: Database | undefined;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new SetupError(`There is no database at ${resolve(path)}. Check DATABASE_PATH.`);
    if (!stats.isFile()) {
      const kind = stats.isDirectory() ? 'a folder' : 'a device';
      throw new SetupError(`${resolve(path)} is ${kind}. DATABASE_PATH must name a file.`);
    }
    // SQLite would take a file of one byte for an empty database.
    if (stats.size === 1) throw unreadable(path);
    // The files must be left as they were. Closing a writer would fold a leftover write-ahead log into the
    // database, and closing a reader would leave a new log behind. So it opens as a reader only if there is a
    // log.
    db = new Sqlite(path, { readonly: existsSync(`${realpathSync(path)}-wal`) });
    identify(db);
    return look(db);
  } catch (error) {
    throw error instanceof Sqlite.SqliteError && error.code === 'SQLITE_NOTADB'
      ? unreadable(path)
      : explain(error, path);
  } finally {
    db?.close();
  }
}

/** Work that reads each page once gains nothing from the 16 MB of cache that every file gets by default. */
export function useLittleMemory(db: Database, schema = 'main'): void {
  db.pragma(`${schema}.cache_size = -500`);
}

/**
 * Throws if the file is damaged. SQLite notices damage only in the pages that it reads, so this reads them
 * all. It skips a large file unless `thorough` is set.
 */
export function findDamage(db: Database, thorough = false): void {
  if (!thorough && statSync(db.name).size > QUICK_CHECK_BYTES) return;
  const verdict = db.pragma(thorough ? 'integrity_check(1)' : 'quick_check(1)', { simple: true });
  if (verdict !== 'ok') throw damaged(db.name);
}

export function checkDriver(): void {
  try {
    new Sqlite(':memory:').close();
  } catch (error) {
    throw driverFault(error) ?? error;
  }
}

/** Throws whatever would keep the bot from starting on this path. Returns the format, or 0 if it is new. */
export function checkDatabase(path: string, thorough = false): number {
  try {
    const nearest = nearestTo(path);
    // This checks the folder. The added slash makes it fail if what should be a folder is a file.
    accessSync(nearest === path ? dirname(path) : `${nearest}/`, constants.W_OK);
    accessSync(nearest, constants.W_OK);
    if (isDiskFull(path)) throw diskFull(path);
    if (nearest !== path) return 0;
  } catch (error) {
    throw explain(error, path);
  }
  return inspect(path, (db) => {
    findDamage(db, thorough);
    if (formatOf(db) === 0) return 0;
    // Taking the write lock proves that the bot could. Since `db` stays open, closing this writer folds no
    // log into the file.
    const writer = new Sqlite(path);
    try {
      writer.exec('BEGIN IMMEDIATE; ROLLBACK');
    } finally {
      writer.close();
    }
    return formatOf(db);
  });
}
