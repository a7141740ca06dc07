import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { BUILT, spawnBot } from '../../scripts/lib/bot-process.ts';
import { openingOf } from '../../src/engine/deal.ts';
import { formatPosition } from '../../src/engine/notation.ts';
import { openDatabase } from '../../src/store/database.ts';
import { checkDatabase } from '../../src/store/inspect.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { scratch } from '../support/scratch.ts';

const cli = (folder, ...words) => spawnBot(folder, { PLAYGROUND_PORT: '0' }, [BUILT, ...words]).exited;

test('deal prints the position', async () => {
  expect(await cli(scratch(), 'deal', '#5')).toEqual({
    code: 0,
    stdout: `${formatPosition(openingOf('5'))}\n`,
    stderr: '',
  });
});

test('render writes the board after the moves', async () => {
  const folder = scratch();
  await Promise.all([
    cli(folder, 'render', '5', '--out', 'a.png'),
    cli(folder, 'render', '5', '5H>3', 'deal', '--out', 'b.png'),
  ]);
  const [opening, later] = ['a.png', 'b.png'].map((name) => PNG.sync.read(readFileSync(join(folder, name))));
  expect(later.width).toBe(opening.width);
  expect(later.data.equals(opening.data)).toBe(false);
});

test.each([
  ['deal 12.5', 'decimal mark'],
  ['render 5 5H>2 --out a.png', 'Move 1, 5H>2, is not legal'],
  ['render 5 5H --out a.png', 'put quotes around it'],
  ['rebuild', 'There is no database'],
  ['dael 5', 'unknown command'],
])('%s names the cause and writes nothing', async (line, cause) => {
  const folder = scratch();
  expect(await cli(folder, ...line.split(' '))).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(['a.png', 'data'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
});

test('an old Node gets one line', async () => {
  const disguise = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
  expect(await spawnBot(scratch(), {}, ['--import', disguise, BUILT]).exited).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Scorpion needs Node 20.19 or later, and this is Node 20.9.0.*\n$/),
  });
});

test.each([
  ['BEGIN IMMEDIATE', ['playground', 'rebuild', 'health']],
  ['PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE', ['backup copy.db']],
])('a database held by %s is called locked', async (lock, lines) => {
  const folder = scratch();
  for (const name of ['scorpion.db', 'playground.db']) {
    const db = openDatabase(join(folder, 'data', name)).exec(lock);
    onTestFinished(() => db.close());
  }
  for (const outcome of await Promise.all(lines.map((line) => cli(folder, ...line.split(' '))))) {
    expect(outcome).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^.* is locked by another program.*\n$/),
    });
  }
});

test('rebuild backs up an older format before it upgrades it, and does not upgrade it otherwise', async () => {
  const folder = scratch();
  const path = join(folder, 'games.db');
  new Sqlite(path).exec(readFileSync('test/store/formats/3.sql', 'utf8')).close();
  const rebuild = (BACKUP_FOLDER) =>
    spawnBot(folder, { DATABASE_PATH: path, BACKUP_FOLDER }, [BUILT, 'rebuild']).exited;

  expect(await rebuild('games.db/backups')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*must be backed up before its upgrade.*is a file, not a folder.*\n$/),
  });
  const { code, stdout } = await rebuild('backups');
  const [, backup] = /^Backed up to (.*)$/m.exec(stdout);
  expect([code, checkDatabase(backup), checkDatabase(path)]).toEqual([0, 3, MIGRATIONS.length]);
});
