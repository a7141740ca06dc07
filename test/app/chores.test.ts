import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepDoing, whenCalm } from '../../src/app/chores.ts';

test('a chore that keeps failing is logged once and tried again, and holds up no other', async () => {
  const log = { error: vi.fn() };
  const failing = vi.fn().mockRejectedValue(new Error('no'));
  const working = vi.fn().mockResolvedValueOnce(true).mockResolvedValueOnce(true).mockResolvedValue(false);
  onTestFinished(keepDoing({ failing, working }, log));
  await sleep(0);
  expect(working).toHaveBeenCalledTimes(3);
  await vi.waitUntil(() => failing.mock.calls.length > 1, { timeout: 30_000 });
  expect(log.error).toHaveBeenCalledTimes(1);
});

test('spare work is left while the main thread is busy, and done once it is calm', async () => {
  const chore = whenCalm(async () => true);
  expect(await chore()).toBe(false);
  await vi.waitUntil(chore, { timeout: 30_000, interval: 200 });
});
