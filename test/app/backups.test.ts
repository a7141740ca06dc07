import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Backups } from '../../src/app/backups.ts';
import { restingAfter } from '../../src/app/chores.ts';
import { isUnavailable, openDatabase } from '../../src/store/database.ts';
import { checkDatabase } from '../../src/store/inspect.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { DAY, HOUR, SECOND } from '../../src/support/clock.ts';
import { scratch } from '../support/scratch.ts';
import { NOON } from '../support/services.ts';

const FORMAT_3 = readFileSync(new URL('../store/formats/3.sql', import.meta.url), 'utf8');

function oldDatabase(dump = FORMAT_3) {
  const path = join(scratch(), 'scorpion.db');
  new Sqlite(path).exec(dump).close();
  return path;
}

test('the latest seven backups are kept, beside files that the bot did not write', () => {
  const [folder, path] = [scratch(), oldDatabase()];
  let now = NOON;
  const others = [
    basename(new Backups(folder, oldDatabase(), () => now).makeNow()),
    'scorpion-2020-01-01T000000Z-00000000.db',
  ];
  writeFileSync(join(folder, others[1]), 'mine');
  const backups = new Backups(folder, path, () => now);
  const made = Array.from({ length: 9 }, () => {
    now += DAY;
    return basename(backups.makeNow());
  });
  expect(readdirSync(folder).sort()).toEqual([...others, ...made.slice(2)].sort());
  expect(backups.list()[0].madeAt).toBe(now);
});

test('a migration is announced with the room that it needs, after a backup of the old format', () => {
  const path = oldDatabase();
  const backups = new Backups(scratch(), path, () => NOON);
  const lines = [];
  const open = () =>
    openDatabase(path, { info: (fields) => lines.push(fields) }, () => backups.makeNow()).close();
  open();
  open();
  expect(lines[0]).toEqual({ from: 3, to: MIGRATIONS.length, needsMb: 1 });
  expect(backups.list().map((backup) => checkDatabase(backup.path))).toEqual([3]);
});

test.each(MIGRATIONS.map((_, index) => index + 1))(
  'the cure that is named for a dump of format %i works',
  (format) => {
    const dump = readFileSync(new URL(`../store/formats/${format}.sql`, import.meta.url), 'utf8');
    const path = oldDatabase(`${dump}; PRAGMA application_id = 0; PRAGMA user_version = 0`);
    let cure = '';
    try {
      openDatabase(path);
    } catch ({ message }) {
      [cure] = /PRAGMA [^"]+/.exec(message);
    }
    new Sqlite(path).exec(cure).close();
    expect(checkDatabase(path)).toBe(format);
  },
);

test('a chore that could not save its work rests, and then tries again', async () => {
  let [now, tries] = [0, 0];
  const chore = restingAfter(
    isUnavailable,
    async () => {
      tries++;
      throw Object.assign(new Error('full'), { code: 'SQLITE_FULL' });
    },
    () => now,
  );
  for (; now < HOUR; now += 2 * SECOND) await chore().catch(() => {});
  expect(tries).toBe(6);
});
