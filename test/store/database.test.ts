import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUp } from '../../src/store/backup.ts';
import { openDatabase } from '../../src/store/database.ts';
import { scratch } from '../support/scratch.ts';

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
  ['a text editor', 'not a Scorpion database', (path) => writeFileSync(path, 'Dear diary,\n'.repeat(50))],
  ['a single keystroke', 'not a Scorpion database', (path) => writeFileSync(path, 'x')],
])('a file written by %s is refused and left untouched', (_who, cause, write) => {
  const folder = scratch();
  const path = join(folder, 'games.db');
  write(path);
  const before = readFileSync(path);
  expect(() => openDatabase(path)).toThrow(cause);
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
