import { mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BUILT, spawnBot } from '../../scripts/lib/bot-process.ts';
import { doctorCommand } from '../../src/cli/doctor.ts';
import { startStandIn } from '../../src/stand-in/stand-in.ts';
import { openDatabase } from '../../src/store/database.ts';
import { CAN_STOP_CLEANLY } from '../support/platform.ts';
import { scratch } from '../support/scratch.ts';

const TOKEN = 'a.bot-token.for_tests';

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => {
    const path = join(folder, name);
    return [name, statSync(path).isFile() && readFileSync(path, 'base64')];
  });

async function startHost(options = {}) {
  const folder = scratch();
  const discord = await startStandIn({ token: TOKEN, ...options });
  onTestFinished(() => discord.close());
  const writeEnv = (text) => writeFileSync(join(folder, '.env'), text);
  writeEnv(`DISCORD_TOKEN=${TOKEN}\n`);
  const launch = (settings, ...words) =>
    spawnBot(folder, { DISCORD_API_URL: discord.apiUrl, ...settings }, [BUILT, ...words]);

  async function asProcess(settings) {
    const { code, stdout, stderr } = await launch(settings, 'doctor').exited;
    expect(stderr).toBe('');
    return { code, stdout };
  }

  /** The same command, without the seconds that a process takes to start. */
  async function here(settings) {
    const [before, lines] = [{ folder: process.cwd(), environment: process.env }, []];
    const print = vi.spyOn(console, 'log').mockImplementation((line) => lines.push(line));
    process.chdir(folder);
    process.env = { DISCORD_API_URL: discord.apiUrl, ...settings };
    try {
      await doctorCommand().parseAsync([], { from: 'user' });
      return { code: process.exitCode ?? 0, stdout: lines.join('\n') };
    } finally {
      process.exitCode = undefined;
      process.env = before.environment;
      process.chdir(before.folder);
      print.mockRestore();
    }
  }

  async function examine(settings = {}, run = here) {
    const { code, stdout } = await run(settings);
    const lines = [...stdout.matchAll(/^(\w+) +(\w+): +(.*)$/gm)];
    expect(lines.map(([, , subject]) => subject).join(' ')).toBe(
      'Node Settings Database Token Commands Clock',
    );
    expect(stdout).not.toContain(TOKEN);
    return { code, outcomes: lines.map(([, outcome]) => outcome).join(' '), stdout };
  }

  /** Also holds that the visit changed nothing, here or at Discord. */
  async function doctor(settings, run = here) {
    const state = () => [contentsOf(folder), discord.identifies, discord.registrations];
    const before = state();
    const report = await examine(settings, run);
    expect(state()).toEqual(before);
    return report;
  }
  return { folder, database: join(folder, 'data/scorpion.db'), writeEnv, launch, examine, doctor, asProcess };
}

test('a sound setup passes before its first start, while it runs and after it stops', async () => {
  const { launch, examine, doctor } = await startHost();
  const first = await doctor();
  expect(first).toMatchObject({ code: 0, outcomes: 'ok ok note ok note ok' });
  expect(first.stdout).toContain('DISCORD_TOKEN from .env, DISCORD_API_URL from the environment');

  const bot = launch({});
  onTestFinished(() => bot.child.kill('SIGKILL'));
  await bot.says(/"Ready"/);
  expect(await examine()).toMatchObject({ code: 0, outcomes: 'ok ok ok ok ok ok' });
  bot.child.kill();
  await bot.exited;
  // A bot that was killed leaves SQLite's -shm file behind, which any reader rewrites.
  expect(await (CAN_STOP_CLEANLY ? doctor : examine)()).toMatchObject({
    code: 0,
    outcomes: 'ok ok ok ok ok ok',
  });
});

test('one fault does not hide the next', async () => {
  const { database, writeEnv, doctor, asProcess } = await startHost();
  openDatabase(database).close();
  truncateSync(database, 8192);
  writeEnv(`DISCORD_TOKEN=${TOKEN}\nTIMEZONE=Europe/Oslo\n`);
  const { code, outcomes, stdout } = await doctor(
    {
      DISCORD_TOKEN: 'stale',
      HTTPS_PROXY: 'http://me:hunter2@proxy.example',
    },
    asProcess,
  );
  expect(stdout).not.toContain('hunter2');
  expect([code, outcomes]).toEqual([1, 'ok note FAIL FAIL skip skip']);
  expect(stdout).toMatch(/wins over \.env.*HTTPS_PROXY is not used.*is damaged.*token from the environment/s);
});

test('a bad setting, a missing token and a wrong clock each get their cure', async () => {
  const { writeEnv, doctor } = await startHost({ clock: () => Date.now() - 3_600_000 });
  expect(await doctor()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL +Clock: +36\d\d s ahead.*NTP/),
  });
  expect(await doctor({ TIME_ZONE: 'PST' })).toMatchObject({
    code: 1,
    outcomes: 'ok FAIL skip skip skip skip',
  });
  writeEnv('');
  expect(await doctor()).toMatchObject({ code: 1, stdout: expect.stringMatching(/FAIL +Token: .*\.env/) });
});

test('a database of format 1 is found sound, and is not migrated', async () => {
  const { folder, database, doctor } = await startHost();
  mkdirSync(join(folder, 'data'));
  new Sqlite(database).exec(readFileSync('test/store/formats/1.sql', 'utf8')).close();
  expect((await doctor()).stdout).toMatch(/scorpion\.db is sound.*from format 1 to \d/);
});
