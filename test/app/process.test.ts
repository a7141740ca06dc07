// The real entry point, as a process of its own.
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { BUILT, fromRoot, spawnBot } from '../../scripts/lib/bot-process.ts';
import { refOf } from '../../scripts/lib/load.ts';
import { loginDelay } from '../../src/discord/transport/login-gate.ts';
import { cardLabel } from '../../src/engine/cards.ts';
import { startStandIn } from '../../src/stand-in/stand-in.ts';
import { en } from '../../src/words/en/index.ts';
import { winningLine } from '../support/lines.ts';
import { CAN_STOP_CLEANLY } from '../support/platform.ts';
import { Player } from '../support/player.ts';
import { scratch } from '../support/scratch.ts';

const TOKEN = 'a.bot-token.for_tests';

async function startHost(options = {}, entry = [BUILT]) {
  const folder = scratch();
  const discord = await startStandIn({ token: TOKEN, ...options });
  onTestFinished(() => discord.close());
  const launch = (settings = {}, ...words) => {
    const all = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl, RATE_LIMITS: 'off', ...settings };
    const bot = spawnBot(folder, all, [...entry, ...words]);
    onTestFinished(() => kill(bot));
    return bot;
  };
  const start = async (settings) => {
    const bot = launch(settings);
    await bot.says(/"Ready"/);
    return bot;
  };
  /** The stored game of a board, which must be showing its latest revision. */
  function gameOn(board) {
    const { id, revision } = refOf(board);
    const db = new Sqlite(join(folder, 'data/scorpion.db'), { readonly: true });
    const game = db.prepare('SELECT * FROM games WHERE id = ? AND revision = ?').get(id, revision);
    db.close();
    return game;
  }
  return { folder, discord, launch, start, gameOn, player: new Player(discord, 'Player', {}, () => '5') };
}

async function kill({ child, exited }) {
  child.kill('SIGKILL');
  await exited;
}

async function expectToStop({ child, exited }) {
  child.kill('SIGTERM');
  expect((await exited).code).toBe(CAN_STOP_CLEANLY ? 0 : null);
}

async function expectOneLine({ exited }, cause) {
  const { code, stdout, stderr } = await exited;
  expect({ code, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    lines: [expect.stringContaining(cause)],
  });
  expect(stdout + stderr).not.toContain(TOKEN);
}

test('started as npm start does, it wins deal 5 by buttons and again by menus', async () => {
  const { discord, start, gameOn, player } = await startHost({}, [fromRoot('scripts/start.js')]);
  const bot = await start();
  await bot.says(/"invite":"https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+/);
  expect(gameOn(await player.win(await player.run('play', { deal: '5' }))).status).toBe('won');

  let board = await player.run('play', { deal: '5' });
  for (const move of winningLine('5')) {
    if (move === 'deal') board = await player.press(board, 'move:deal');
    else
      board = await player.choose(
        await player.choose(board, cardLabel(move.card)),
        en.board.menus.column({ column: move.to + 1 }),
      );
  }
  expect(gameOn(board).status).toBe('won');
  expect(discord.refusals).toEqual([]);
});

test('with BACKUP_FOLDER a start makes the day’s one backup, whose age the doctor gives', async () => {
  const { folder, launch, start } = await startHost();
  const settings = { BACKUP_FOLDER: 'my backups' };
  const first = await start(settings);
  await first.says(/Backed up the database/);
  await kill(first);
  await start(settings);
  expect((await launch(settings, 'doctor').exited).stdout).toMatch(/ok +Backups: +The newest is 0 h old/);
  expect(readdirSync(join(folder, 'my backups'))).toHaveLength(1);
});

test('a board outlives kill -9, and commands are registered only when they differ', async () => {
  const { discord, start, gameOn, player } = await startHost();
  const first = await start();
  const board = await player.press(await player.run('play', { deal: '5' }), 'move:5H');
  await kill(first);

  const second = await start();
  expect(gameOn(await player.press(board, 'move:JC')).cursor).toBe(2);
  expect(discord.registrations).toBe(1);
  await kill(second);

  discord.commands[0].options[0].description = 'As an older release had it';
  await start();
  expect(discord.registrations).toBe(2);
});

test.runIf(CAN_STOP_CLEANLY)('SIGTERM finishes the answer under way and closes the database', async () => {
  const { folder, discord, launch, start, player } = await startHost();
  const bot = await start();
  const board = await player.run('play', { deal: '5' });
  expect((await launch({}, 'health').exited).code).toBe(0);

  discord.failNext('callback', { status: 429, retryAfterMs: 700 });
  const answer = player.press(board, 'move:5H');
  await discord.until(() => discord.requests.callback === 2);
  bot.child.kill('SIGTERM');
  expect(refOf(await answer).revision).toBe(refOf(board).revision + 1);

  const { code, stdout } = await bot.exited;
  expect(code).toBe(0);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('Stopping');
  expect(stdout).not.toContain(TOKEN);
  expect(readdirSync(join(folder, 'data'))).toEqual(['scorpion.db']);
  await expectOneLine(launch({}, 'health'), 'not connected');
});

test('a backup taken during play is restored and played on', async () => {
  const { folder, launch, start, gameOn, player } = await startHost();
  const bot = await start();
  const board = await player.press(await player.run('play', { deal: '5' }), 'move:5H');

  const backup = launch({}, 'backup', 'backups/copy.db');
  const busy = player.at({ guildId: '200' });
  let other = await busy.move(await busy.run('play', { deal: '33' }));
  while (backup.child.exitCode === null) other = await busy.press(other, 'undo', 'redo');
  expect(await backup.exited).toMatchObject({ code: 0, stderr: '' });
  const later = await player.press(board, 'move:JC');
  await kill(bot);

  renameSync(join(folder, 'data'), join(folder, 'lost'));
  mkdirSync(join(folder, 'data'));
  renameSync(join(folder, 'backups/copy.db'), join(folder, 'data/scorpion.db'));
  await start();
  const restored = await player.press(later, 'undo');
  expect(gameOn(restored)).toMatchObject({ cursor: 1, rewinds: 0 });
  expect(gameOn(await player.press(restored, 'move:9H')).cursor).toBe(2);
});

test('a refused token is one clear line', async () => {
  const { launch } = await startHost({ token: 'another' });
  await expectOneLine(launch(), 'refused the token');
});

test('an unreachable Discord is one clear line', async () => {
  const { discord, launch } = await startHost();
  await discord.close();
  await expectOneLine(launch(), 'Cannot reach Discord');
});

test('a folder that cannot be written is one clear line, and costs no login', async () => {
  const { folder, discord, launch } = await startHost();
  writeFileSync(join(folder, 'data'), 'a file where the folder should be');
  await expectOneLine(launch(), 'data is a file, not a folder');
  expect(discord.identifies).toBe(0);
});

test.each([
  [4004, 'refused the token'],
  [4011, 'ShardingRequired'],
])('close code %i ends the process with one clear line', async (code, cause) => {
  const { discord, start } = await startHost();
  const bot = await start();
  discord.dropGateway(code);
  await expectOneLine(bot, cause);
});

test('with few logins left the bot waits, and can still be stopped', async () => {
  const { discord, launch } = await startHost({ logins: { remaining: 3, resetAfterMs: 3_600_000 } });
  const bot = launch();
  await bot.says(/logins are left/);
  await expectToStop(bot);
  expect(discord.identifies).toBe(0);
});

test('held up at its login by a long rate limit, the bot says so, is not healthy and can be stopped', async () => {
  const { discord, launch, start } = await startHost();
  await kill(await start());
  discord.failNext('gateway', { status: 429, retryAfterMs: 7_200_000, times: Infinity });
  const bot = launch();
  await bot.says(/"warn".*rate limiting/);
  await expectOneLine(launch({}, 'health'), 'not connected');
  expect((await launch({}, 'doctor').exited).stdout).toMatch(/FAIL +Token: +Discord is rate limiting/);
  await expectToStop(bot);
});

test('a restart loop never uses up the allowance', () => {
  const limit = { remaining: 1000, reset_after: 86_400_000 };
  const delay = () => loginDelay({ shards: 2, session_start_limit: limit });
  expect(delay()).toBe(0);
  for (limit.reset_after -= delay(); limit.reset_after > 0; limit.reset_after -= delay() + 1000)
    limit.remaining -= 2;
  expect(limit.remaining).toBeGreaterThan(0);
});

test('with no token the playground starts, on a database of its own', async () => {
  const { folder, launch } = await startHost();
  const bot = launch({ DISCORD_TOKEN: '', DATABASE_PATH: 'real.db', PLAYGROUND_PORT: '0' });
  const [, url] = await bot.says(
    /DISCORD_TOKEN is not set[\s\S]*DISCORD_TOKEN=\S+ in .*\.env[\s\S]*(http:\/\/127\.0\.0\.1:\d+)/,
  );
  expect((await fetch(url)).status).toBe(200);
  expect(['data/playground.db', 'real.db'].map((file) => existsSync(join(folder, file)))).toEqual([
    true,
    false,
  ]);
});

test('the playground verb starts whatever the settings', async () => {
  const { discord, launch } = await startHost();
  await launch({ NODE_ENV: 'production', RATE_LIMITS: 'nonsense', PLAYGROUND_PORT: '0' }, 'playground').says(
    /http:/,
  );
  expect(discord.requests.gateway).toBe(0);
});

test('a missing token in production, or an unreadable one, never starts the playground', async () => {
  const { folder, launch } = await startHost();
  await expectOneLine(launch({ DISCORD_TOKEN: '', NODE_ENV: 'production' }), 'DISCORD_TOKEN is not set');
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN ${TOKEN}`);
  await expectOneLine(launch({ DISCORD_TOKEN: '' }), 'Line 1 of .env');
});
