import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BUILT } from '../../scripts/lib/bot-process.ts';
import { isHealthy, startHeartbeat } from '../../src/app/health.ts';
import { startStandIn } from '../../src/stand-in/stand-in.ts';
import { namesOf, Player } from '../support/player.ts';
import { scratch } from '../support/scratch.ts';

function useFakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
}

test.runIf(existsSync('/dev/full'))(
  'the bot plays and stops cleanly with its log on a full disk',
  async () => {
    const discord = await startStandIn({ token: 'token' });
    onTestFinished(() => discord.close());
    const full = openSync('/dev/full', 'w');
    const child = spawn(process.execPath, [BUILT], {
      cwd: scratch(),
      env: { DISCORD_TOKEN: 'token', DISCORD_API_URL: discord.apiUrl },
      stdio: ['ignore', full, full],
    });
    closeSync(full);
    onTestFinished(() => child.kill('SIGKILL'));
    const exited = once(child, 'exit');

    await discord.until(() => discord.registrations > 0);
    const player = new Player(discord, 'Player');
    expect(namesOf(await player.move(await player.run('play', { deal: '5' })))).toContain('undo');
    child.kill('SIGTERM');
    expect(await exited).toEqual([0, null]);
  },
);

test('a heartbeat that cannot be written warns once, and still stops', () => {
  useFakeTimers();
  const path = join(scratch(), 'games.db');
  mkdirSync(`${path}.alive`);
  const warn = vi.fn();
  const stop = startHeartbeat(path, () => true, { warn });
  vi.advanceTimersByTime(120_000);
  stop();
  expect(warn).toHaveBeenCalledOnce();
});

test('a beat is fresh for a minute, whichever way the clock has gone', () => {
  const path = join(scratch(), 'games.db');
  onTestFinished(startHeartbeat(path, () => true, {}));
  const beat = statSync(`${path}.alive`).mtimeMs;
  expect([-61_000, 59_000, 61_000].map((later) => isHealthy(path, beat + later))).toEqual([
    false,
    true,
    false,
  ]);
});
