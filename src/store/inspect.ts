// Looking at a database without changing it.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { SetupError } from '../support/setup-error.ts';
import { damaged, diskFull, driverFault, explain, isDiskFull } from './faults.ts';
import { nearestTo } from './free-space.ts';
import { MIGRATIONS } from './migrations.ts';

/** "SCRP", which tells our files from other programs' SQLite databases. */
export const APPLICATION_ID = 0x53435250;

/** Reading every page of a larger file would keep players waiting at each restart. */
const QUICK_CHECK_BYTES = 128 * 1024 * 1024;

const numberOf = (db: Database, pragma: string): number => Number(db.pragma(pragma, { simple: true }));

/** 0 for a file that is still empty. */
export const formatOf = (db: Database): number => numberOf(db, 'user_version');

const refusal = (path: string, why: string): SetupError =>
  new SetupError(`${resolve(path)} ${why} The file was left as it is.`);

const unreadable = (path: string): SetupError =>
  refusal(
    path,
    'is not a Scorpion database, or is a badly damaged one. Point DATABASE_PATH at another file, or restore a backup.',
  );

/** For each format in turn, this has a table or an index that it was the first to have. */
const FIRST_NAMES = ['salt', 'homes', 'shared_boards', 'hints', 'games_by_end'];

/** `sqlite3 .dump` keeps every row, and leaves out the two numbers that say whose file it is and of which format. */
function refuseIfFromDump(db: Database): void {
  const tables = db.prepare('SELECT name FROM sqlite_schema').pluck().all();
  if (!['games', 'dailies', 'salt'].every((table) => tables.includes(table))) return;
  const format = FIRST_NAMES.findLastIndex((table) => tables.includes(table)) + 1;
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

/** Lends `look` a database that exists and is ours. For upkeep, a mistyped path must not pass for an empty one. */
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
    // Closing a writer folds a leftover log into the file; closing a reader leaves a new log behind.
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

/** SQLite notices damage only in the pages that it reads. This reads all, if the file is small or `thorough` is set. */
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
    // Under a file, this is the look that fails.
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
    // While `db` stays open, closing this writer folds no log into the file.
    const writer = new Sqlite(path);
    try {
      writer.exec('BEGIN IMMEDIATE; ROLLBACK');
    } finally {
      writer.close();
    }
    return formatOf(db);
  });
}
