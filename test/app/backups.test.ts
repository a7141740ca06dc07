import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BackupFolder } from '../../src/app/backup-folder.ts';
import { Backups } from '../../src/app/backups.ts';
import { checkUp } from '../../src/app/check-up.ts';
import { restingAfter } from '../../src/app/chores.ts';
import { isUnavailable, openDatabase } from '../../src/store/database.ts';
import { checkDatabase } from '../../src/store/inspect.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { DAY, HOUR, SECOND } from '../../src/support/clock.ts';
import { IS_WINDOWS } from '../support/platform.ts';
import { scratch } from '../support/scratch.ts';

const dumpOf = (format) => readFileSync(new URL(`../store/formats/${format}.sql`, import.meta.url), 'utf8');
const OLD_FORMAT = 3;

function oldDatabase(dump = dumpOf(OLD_FORMAT)) {
  const path = join(scratch(), 'scorpion.db');
  new Sqlite(path).exec(`PRAGMA synchronous = OFF; ${dump}`).close();
  return path;
}

function query(path, sql) {
  const db = new Sqlite(path);
  const value = db.prepare(sql).pluck().get();
  db.close();
  return value;
}

/** A bot's database, its backup folder, and its clock. It has three players, with two games each. */
class Host {
  path = oldDatabase(`${dumpOf(OLD_FORMAT)}; UPDATE salt SET value = hex(randomblob(16))`);

  constructor(folder = scratch(), now = Date.now()) {
    this.now = now;
    this.folder = folder;
    this.run('DELETE FROM players');
    this.play('ann', 'ann', 'bob', 'bob', 'cy', 'cy');
  }

  run(sql) {
    new Sqlite(this.path).exec(`PRAGMA synchronous = OFF; ${sql}`).close();
  }

  /** Adds a game for each of these players, by copying one from the dump. */
  play(...players) {
    const db = new Sqlite(':memory:').exec(dumpOf(OLD_FORMAT));
    const model = db.prepare("SELECT * FROM games WHERE status = 'won' AND day IS NULL").get();
    db.close();
    for (const player of players) {
      const game = { ...model, id: crypto.randomUUID(), player, started_at: this.now };
      const values = Object.values(game).map((value) => (value === null ? 'NULL' : `'${value}'`));
      this.run(`INSERT OR IGNORE INTO players (id) VALUES ('${player}');
        INSERT INTO games (${Object.keys(game)}) VALUES (${values})`);
    }
  }

  /** What the bot's chore does, without the thread. */
  backUp() {
    const folder = new BackupFolder(this.folder, this.path);
    const target = folder.nextDaily(this.now);
    if (target) this.warnings = folder.writeDaily(target);
    return target;
  }

  /** Gives each day's backup. */
  pass(days) {
    return Array.from({ length: days }, () => {
      this.now += DAY;
      return this.backUp();
    });
  }

  start(log) {
    openDatabase(this.path, log, () =>
      new BackupFolder(this.folder, this.path).writeBeforeUpgrade(this.now),
    ).close();
  }

  loseVolume() {
    rmSync(dirname(this.path), { recursive: true });
  }

  restore(backup) {
    mkdirSync(dirname(this.path), { recursive: true });
    copyFileSync(backup, this.path);
  }

  /** What a bot that has just started logs as it sees to the day's backup. */
  async logOfStart() {
    const lines = [];
    const write = (level) => (_fields, message) => lines.push(`${level}: ${message}`);
    const log = { info: write('info'), warn: write('warn') };
    const backups = new Backups(this.folder, this.path, () => this.now, log);
    await backups.makeDaily();
    await backups.makeDaily();
    return lines;
  }

  /** The doctor's line on backups, which comes before it asks Discord anything. */
  async doctor() {
    for await (const [subject, found] of checkUp({ DATABASE_PATH: this.path, BACKUP_FOLDER: this.folder }))
      if (subject === 'Backups') return `${found.outcome}: ${found.text}`;
  }

  expectFiles(...paths) {
    expect(readdirSync(this.folder).sort()).toEqual(
      paths
        .flat()
        .map((path) => basename(path))
        .sort(),
    );
  }
}

describe('rotation', () => {
  test('keeps one backup for each of seven days, beside the host’s own files', () => {
    const host = new Host();
    const [first] = host.pass(1);
    const own = [`${first}.keep`, join(host.folder, 'monday.db'), join(host.folder, 'monday.db.1.partial')];
    for (const path of own) copyFileSync(first, path);
    const made = host.pass(8);
    expect(host.backUp()).toBeUndefined();
    host.expectFiles(own, made.slice(1));
    expect(host.warnings).toEqual([]);
  });

  test('gives away nothing of the salt in a name', () => {
    const host = new Host();
    const salt = query(host.path, 'SELECT lower(value) FROM salt');
    const tags = basename(host.backUp()).match(/[0-9a-f]{8,}/g);
    expect(tags.map((tag) => salt.includes(tag))).toEqual([false, false]);
  });

  test.each([30, 3, -30])('resumes after a week with the clock %i days out', (error) => {
    const host = new Host();
    host.pass(7);
    host.now += error * DAY;
    host.pass(7);
    host.now -= error * DAY;
    host.expectFiles(host.pass(7));
  });

  test('survives a clock that is in 1970 at each of many starts', () => {
    const host = new Host();
    const week = host.pass(7);
    const today = host.now;
    for (let start = 1; start <= 8; start++) {
      for (host.now of [start * SECOND, today]) host.backUp();
    }
    expect(week.slice(1, -1).filter(existsSync)).toHaveLength(5);
    expect(readdirSync(host.folder)).toHaveLength(7);
  });

  test('goes on after the bot’s folder is renamed, so an erased player leaves the backups', () => {
    const host = new Host();
    const before = host.pass(7);
    const renamed = join(scratch(), 'renamed');
    renameSync(dirname(host.path), renamed);
    host.path = join(renamed, 'scorpion.db');
    host.run("DELETE FROM players WHERE id = 'ann'");
    host.play('ann');
    const after = host.pass(3);
    host.expectFiles(before.slice(3), after);
    host.expectFiles(after, host.pass(4));
  });

  test('lets a bot’s only player erase their data', () => {
    const host = new Host();
    host.run("DELETE FROM players WHERE id != 'ann'");
    host.pass(2);
    host.run('DELETE FROM players');
    host.expectFiles(host.pass(7));
  });

  test.each([
    ['another database', () => {}],
    ['a copy of the database', (first, second) => second.restore(first.path)],
  ])('leaves a week each to two bots in one folder, when the second has %s', async (_what, setUp) => {
    const first = new Host();
    const second = new Host(first.folder);
    first.pass(7);
    setUp(first, second);
    second.now = first.now;
    const days = Array.from({ length: 9 }, (_, day) => {
      second.play(`tester ${day}`);
      return [...second.pass(1), ...first.pass(1)];
    });
    first.expectFiles(...days.slice(2));
    expect(await second.logOfStart()).toEqual([]);
  });

  test('leaves alone a backup that is in use as the database', () => {
    const host = new Host();
    [host.path] = host.pass(1);
    const db = openDatabase(host.path);
    onTestFinished(() => db.close());
    const made = host.pass(8);
    host.expectFiles(
      made.slice(1),
      ['', '-wal', '-shm'].map((end) => host.path + end),
    );
  });

  test('clears what a killed backup left, but not what another bot is writing', () => {
    const host = new Host();
    const leftovers = ({ folder, path, now }) => {
      const target = new BackupFolder(folder, path).nextDaily(now);
      const files = [`${target}.7.partial`, `${target}.7.partial-journal`];
      for (const file of files) writeFileSync(file, 'half');
      return files;
    };
    leftovers(host);
    for (const file of leftovers(new Host(host.folder))) utimesSync(file, 0, 0);
    const underWay = leftovers(new Host(host.folder));
    host.expectFiles(underWay, host.pass(1));
  });
});

describe('a database that has lost games', () => {
  test('is called new after a lost volume, and the old backups stay until one is restored', async () => {
    const host = new Host();
    const old = host.pass(7);
    const newest = old.at(-1).replace(/\W/g, '\\$&');
    const advice = new RegExp(`This database is new.* restore ${newest} `);
    host.loseVolume();
    expect(await host.doctor()).toMatch(advice);

    host.start();
    expect(await host.logOfStart()).toEqual([expect.stringMatching(advice), 'info: Backed up the database']);
    host.play(...Array(20).fill('dee'));
    host.expectFiles(old, host.pass(7));
    expect(await host.doctor()).toMatch(advice);
    expect(await host.logOfStart()).toEqual([expect.stringMatching(advice)]);
  });

  test('is pointed to its games after two lost volumes, and rotates again once they are restored', async () => {
    const host = new Host(scratch(), Date.now() - 16 * DAY);
    const old = host.pass(7);
    const interim = [1, 2].flatMap(() => {
      host.loseVolume();
      host.start();
      host.play('dee');
      return host.pass(1);
    });
    expect(await host.doctor()).toContain(`restore ${old.at(-1)} `);
    host.loseVolume();
    host.restore(old.at(-1));
    const week = host.pass(7);
    host.expectFiles(interim, week);
    expect(await host.doctor()).toBe(`ok: The newest is 0 h old: ${week.at(-1)}.`);
  });

  test('keeps the backups that are later than the one restored', async () => {
    const host = new Host();
    const [older] = host.pass(1);
    host.play('ann');
    const later = host.pass(2);
    host.restore(older);
    host.play('ann', 'ann');
    host.expectFiles(later, host.pass(8).slice(1));
    const advice = `This database lacks games that are in ${later[1]}, ${later[0]}.`;
    expect(await host.doctor()).toContain(`note: ${advice}`);
    host.now += DAY;
    expect((await host.logOfStart()).at(-1)).toContain(`warn: ${advice}`);
  });

  test.each(['games', 'players'])('keeps its week when the %s are deleted, however many follow', (table) => {
    const host = new Host();
    const week = host.pass(7);
    host.run(`PRAGMA foreign_keys = ${table === 'players'}; DELETE FROM ${table}`);
    host.play(...Array(20).fill('dee'));
    host.expectFiles(week, host.pass(8).slice(1));
  });

  test('replaces no backup while it is damaged, and the doctor names the last', async () => {
    const host = new Host();
    const week = host.pass(7);
    host.now += DAY;
    const backups = new Backups(host.folder, host.path, () => host.now, {});
    truncateSync(host.path, 8192);
    await expect(backups.makeDaily()).rejects.toThrow('is damaged');
    host.expectFiles(week);
    expect(await host.doctor()).toContain(week.at(-1));
  });
});

describe('an upgrade', () => {
  /** Makes the migration that follows the old format fail. */
  const OBSTACLE = 'CREATE TABLE puzzle_days (x)';
  const upgradesOf = ({ folder }) =>
    readdirSync(folder)
      .filter((name) => name.includes('format'))
      .map((name) => join(folder, name));

  test('is announced with the room that it needs, after a backup that lasts a week', () => {
    const host = new Host();
    const lines = [];
    host.start({ info: (fields) => lines.push(fields) });
    host.start();
    expect(lines[0]).toEqual({ from: OLD_FORMAT, to: MIGRATIONS.length, needsMb: 1 });
    const days = host.pass(6);
    expect(upgradesOf(host).map((path) => checkDatabase(path))).toEqual([OLD_FORMAT]);
    host.expectFiles(days, host.pass(1));
  });

  test('that fails at each start has one backup, which is made again only if the database changes', () => {
    const host = new Host();
    const week = host.pass(7);
    host.run(OBSTACLE);
    const failToStart = () => {
      host.now += DAY;
      expect(() => host.start()).toThrow('already exists');
    };
    failToStart();
    const [first] = upgradesOf(host);
    for (let start = 0; start < 8; start++) failToStart();
    host.expectFiles(week, first);

    host.play('dee');
    failToStart();
    const [second] = upgradesOf(host);
    host.expectFiles(week, second);
    expect(query(second, "SELECT count(*) FROM games WHERE player = 'dee'")).toBe(1);
  });

  test('that another program locks out has one backup too', () => {
    const host = new Host();
    const week = host.pass(7);
    const other = new Sqlite(host.path).exec('PRAGMA journal_mode = WAL; BEGIN IMMEDIATE');
    onTestFinished(() => other.close());
    for (let start = 0; start < 2; start++) expect(() => host.start()).toThrow('is locked');
    host.expectFiles(week, upgradesOf(host)[0]);
  });

  test('of a restored backup does not replace the fuller backup of the first upgrade', () => {
    const host = new Host();
    const [older] = host.pass(1);
    host.play('ann');
    host.start();
    const [fuller] = upgradesOf(host);
    host.restore(older);
    host.start();
    expect(upgradesOf(host)).toHaveLength(2);
    expect(upgradesOf(host)).toContain(fuller);
  });

  // Windows gives a stretched file real room.
  test.skipIf(IS_WINDOWS)('is refused without room for its backup, and says so', () => {
    const host = new Host();
    // The log is stretched by a hole, which takes no room, until the database seems larger than any disk.
    const huge = () => {
      const folder = new BackupFolder(host.folder, host.path);
      truncateSync(`${host.path}-wal`, 2 ** 43);
      folder.writeBeforeUpgrade(host.now);
    };
    expect(() => openDatabase(host.path, undefined, huge)).toThrow(
      /must be backed up before its upgrade from format 3 .*nothing has changed.* needs \d+ MB free/,
    );
    host.expectFiles();
    expect(checkDatabase(host.path)).toBe(OLD_FORMAT);
  });
});

describe('the doctor', () => {
  test('takes no backup from the future for a fresh one', async () => {
    const host = new Host();
    host.now += 30 * DAY;
    host.pass(2);
    expect(await host.doctor()).toMatch(/^note: .*dated in the future/);
    host.now = Date.now();
    const today = host.backUp();
    expect(await host.doctor()).toBe(`ok: The newest is 0 h old: ${today}.`);
  });

  test('names a backup that cannot be read, which takes no day of the week', async () => {
    const host = new Host();
    const [broken] = host.pass(1);
    truncateSync(broken, 8192);
    expect(await host.doctor()).toContain(`note: The backup ${broken} cannot be read`);
    host.expectFiles(broken, host.pass(7));
  });

  test('fails a folder that cannot be made, as the backup does', async () => {
    const host = new Host();
    host.folder = join(host.path, 'backups');
    expect(await host.doctor()).toMatch(/^FAIL: No backup can be made.* is a file, not a folder/);
    await expect(host.logOfStart()).rejects.toThrow('is a file, not a folder');
  });

  // Root may write anywhere, and Windows ignores the mode.
  test.runIf(process.getuid?.())('fails a folder that the bot may not write to', async () => {
    const host = new Host(join(scratch(), 'locked', 'backups'));
    mkdirSync(dirname(host.folder), { mode: 0o555 });
    expect(await host.doctor()).toMatch(/^FAIL: .*may not write to .*locked /);
  });
});

test.each(MIGRATIONS.map((_, index) => index + 1))(
  'the cure that is named for a dump of format %i works',
  (format) => {
    const dump = dumpOf(format);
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
