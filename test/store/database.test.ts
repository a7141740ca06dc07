import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUp } from '../../src/store/backup.ts';
import { maintainDatabase, openDatabase } from '../../src/store/database.ts';
import { explain } from '../../src/store/faults.ts';
import { checkDatabase } from '../../src/store/inspect.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { IS_WINDOWS } from '../support/platform.ts';
import { scratch } from '../support/scratch.ts';

function spoil(path, change) {
  openDatabase(path).close();
  writeFileSync(path, change(readFileSync(path)));
}

test('a first start makes the folder and a durable, strict database', () => {
  const path = join(scratch(), 'new', 'folder', 'games.db');
  openDatabase(path).close();
  const db = openDatabase(path);
  const settings = ['journal_mode', 'synchronous', 'foreign_keys', 'secure_delete'];
  expect(settings.map((name) => db.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 1]);
  expect(
    db.pragma('table_list').filter(({ name, strict }) => !strict && !name.startsWith('sqlite_')),
  ).toEqual([]);
  db.close();
});

test.each([
  [
    'a newer release',
    'newer release',
    (path) => openDatabase(path).exec('PRAGMA user_version = 999').close(),
  ],
  [
    'another program',
    'not a Scorpion database',
    (path) => new Sqlite(path).exec('CREATE TABLE t (x)').close(),
  ],
  [
    'another program with many formats',
    'not a Scorpion database',
    (path) => new Sqlite(path).exec('PRAGMA user_version = 999').close(),
  ],
  ['a copy that was cut short', 'is damaged', (path) => spoil(path, (bytes) => bytes.subarray(0, 8192))],
  [
    'a disk that lost the last page',
    'is damaged',
    (path) => spoil(path, (bytes) => bytes.fill(0, bytes.length - 4096)),
  ],
  [
    'a disk that lost the schema',
    'is damaged',
    (path) => spoil(path, (bytes) => bytes.fill(0xff, 100, 4096)),
  ],
  ['a disk that lost the header', 'badly damaged', (path) => spoil(path, (bytes) => bytes.fill(0, 0, 100))],
  ['a text editor', 'not a Scorpion database', (path) => writeFileSync(path, 'Dear diary,\n'.repeat(50))],
  ['a single keystroke', 'not a Scorpion database', (path) => writeFileSync(path, 'x')],
])('a file written by %s is refused and left untouched', async (_who, cause, write) => {
  const folder = scratch();
  const path = join(folder, 'games.db');
  write(path);
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(cause);
  expect(() => checkDatabase(path)).toThrow(cause);
  expect(() => backUp(path, join(folder, 'copy.db'))).toThrow(cause);
  await expect(maintainDatabase(path, () => {})).rejects.toThrow(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual(['games.db']);
});

test('a folder is no database', () => {
  expect(() => openDatabase(scratch())).toThrow('is a folder');
});

test('a backup never overwrites a file, and never invents a database', () => {
  const folder = scratch();
  const path = join(folder, 'games.db');
  expect(() => backUp(path, join(folder, 'copy.db'))).toThrow('There is no database');
  openDatabase(path).close();
  expect(() => backUp(path, path)).toThrow('exists already');
  expect(readdirSync(folder)).toEqual(['games.db']);
});

// On Windows, SQLite itself opens no file by a name that ends in a slash.
test.each([...(IS_WINDOWS ? [] : ['store/']), 'store/.', 'missing/../store'])(
  "%s is no way into another program's file",
  (name) => {
    const folder = scratch();
    new Sqlite(join(folder, 'store')).exec('CREATE TABLE t (x)').close();
    const before = readFileSync(join(folder, 'store'));
    expect(() => openDatabase(`${folder}/${name}`)).toThrow(
      /not a Scorpion database|is a file, not a folder/,
    );
    expect(readFileSync(join(folder, 'store')).equals(before)).toBe(true);
  },
);

test('the log says which file was opened, and whether it is new', () => {
  const path = join(scratch(), 'games.db');
  const lines = [];
  const log = { info: (fields) => lines.push(fields) };
  openDatabase(relative('.', path), log).close();
  openDatabase(path, log).close();
  expect(lines).toEqual([
    { path, format: MIGRATIONS.length, new: true },
    { path, format: MIGRATIONS.length, new: false },
  ]);
});

test('a check leaves the log of a killed bot where it is', () => {
  const [live, killed] = [join(scratch(), 'games.db'), join(scratch(), 'games.db')];
  const db = openDatabase(live);
  // Windows lets nobody copy the -shm file of an open database, since parts of it are locked.
  for (const end of ['', '-wal', ...(IS_WINDOWS ? [] : ['-shm'])]) copyFileSync(live + end, killed + end);
  db.close();
  const contents = () => ['', '-wal'].map((end) => readFileSync(killed + end, 'hex'));
  const before = contents();
  expect(checkDatabase(killed, true)).toBeGreaterThan(0);
  expect(contents()).toEqual(before);
});

test('upkeep that fills the disk says so, and a fault of our own is not dressed up', async () => {
  const path = join(scratch(), 'games.db');
  openDatabase(path).close();
  const fill = (db) => db.exec('PRAGMA max_page_count = 1; CREATE TABLE big AS SELECT zeroblob(1000000)');
  await expect(maintainDatabase(path, fill)).rejects.toThrow('is full. Free some space');
  await expect(maintainDatabase(path, (db) => db.nothing())).rejects.toThrow(TypeError);
});

test.each([
  [
    'ERR_DLOPEN_FAILED',
    'was compiled against a different Node.js version using\nNODE_MODULE_VERSION 115.',
    'another Node version',
  ],
  ['ERR_DLOPEN_FAILED', 'better_sqlite3.node: invalid ELF header', 'another kind of machine'],
  [undefined, 'Could not locate the bindings file. Tried:\n', 'without its install script'],
  ['SQLITE_READONLY', 'attempt to write a readonly database', 'may not write there'],
  ['SQLITE_IOERR_READ', 'disk I/O error', 'Check the disk'],
])('%s, %j is put down to its true cause', (code, message, cause) => {
  expect(explain(Object.assign(new Error(message), { code }), scratch()).message).toMatch(
    new RegExp(`^.*${cause}.*$`),
  );
});
