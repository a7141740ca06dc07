import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { groupCommit } from '../../src/store/group-commit.ts';
import { createStore } from '../../src/store/store.ts';
import { scratch } from '../support/scratch.ts';

function start() {
  const path = join(scratch(), 'group.db');
  const db = new Sqlite(path).exec('PRAGMA journal_mode = WAL; CREATE TABLE notes (text)');
  const reader = new Sqlite(path);
  onTestFinished(() => [reader, db].map((each) => each.close()));
  const add = (text) => db.prepare('INSERT INTO notes VALUES (?)').run(text);
  return {
    db,
    add,
    grouped: groupCommit(db),
    stored: () => reader.prepare('SELECT * FROM notes').pluck().all(),
  };
}

test('work that fails is undone alone, and the rest resolves only once it is committed', async () => {
  const { add, grouped, stored } = start();
  const fail = () => {
    add('b');
    throw new Error('no');
  };
  const results = await Promise.allSettled([
    grouped(() => add('a')).then(stored),
    grouped(fail),
    grouped(() => add('c') && stored()),
  ]);
  expect(results).toMatchObject([{ value: ['a', 'c'] }, { reason: { message: 'no' } }, { value: [] }]);
});

test('when a full disk rolls the group back, nobody is told that their work was saved', async () => {
  const { db, add, grouped, stored } = start();
  db.pragma('max_page_count = 2');
  const results = await Promise.allSettled(
    ['a', 'b'.repeat(99_999), 'c'].map((text) => grouped(() => add(text))),
  );
  expect(results.map(({ reason }) => reason?.code)).toEqual(Array(3).fill('SQLITE_FULL'));
  expect(stored()).toEqual([]);
});

test('a store leaves SQLite to put each commit on the disk before it returns', () => {
  const db = openDatabase(join(scratch(), 'games.db'));
  onTestFinished(() => db.close());
  createStore(db);
  const FULL = 2;
  expect(db.pragma('synchronous', { simple: true })).toBe(FULL);
});
