import { fdatasync, fstatSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isUnavailable, openDatabase } from '../../src/store/database.ts';
import { createStore } from '../../src/store/store.ts';
import { scratch } from '../support/scratch.ts';

// A disk cannot be made slow or faulty on demand, so the test decides when and how each flush ends.
vi.mock('node:fs', async (original) => ({ ...(await original()), fdatasync: vi.fn() }));

function start(path = join(scratch(), 'games.db')) {
  const db = openDatabase(path);
  onTestFinished(() => db.close());
  const flushes = [];
  vi.mocked(fdatasync).mockImplementation((file, end) => flushes.push({ inode: fstatSync(file).ino, end }));
  const store = createStore(db);
  const saved = [];
  const stock = (deal) => store.write(() => store.stock.add(deal, 'easy')).then(() => saved.push(deal));
  const flush = (index) => vi.waitUntil(() => flushes[index], { interval: 1, timeout: 10_000 });
  return { path, store, stock, saved, flush, flushes };
}

test('no write is called saved before its flush ends, and those that wait share the next', async () => {
  const { store, stock, saved, flush, flushes } = start();
  const first = stock('1');
  const slow = await flush(0);
  const others = Promise.all([stock('2'), nextTurn().then(() => stock('3'))]);
  await nextTurn();
  expect([saved, store.stock.count('easy')]).toEqual([[], 1]);

  slow.end(null);
  await first;
  const next = await flush(1);
  expect(saved).toEqual(['1']);
  next.end(null);
  await others;
  expect([saved, flushes.length]).toEqual([['1', '2', '3'], 2]);
});

test.skipIf(process.platform === 'win32')('through a link, it is the real log that is flushed', async () => {
  const [real, link] = [join(scratch(), 'real.db'), join(scratch(), 'link.db')];
  openDatabase(real).close();
  symlinkSync(real, link);
  const { stock, flush } = start(link);
  const writing = stock('1');
  const { inode, end } = await flush(0);
  end(null);
  await writing;
  expect(inode).toBe(statSync(`${real}-wal`).ino);
});

test('a failed flush is called neither saved nor refused, and later writes go on', async () => {
  const { stock, saved, flush } = start();
  const failing = stock('1').catch((error) => error);
  (await flush(0)).end(Object.assign(new Error('i/o error'), { code: 'EIO' }));
  expect(await failing).toMatchObject({
    message: expect.stringContaining('did not confirm'),
    cause: { code: 'EIO' },
  });
  expect(isUnavailable(await failing)).toBe(false);

  const later = stock('2');
  (await flush(1)).end(null);
  await later;
  expect(saved).toEqual(['2']);
});

test.skipIf(process.platform === 'win32')('with the log deleted, a write is refused unmade', async () => {
  const { path, store, stock } = start();
  rmSync(`${path}-wal`);
  await expect(stock('1')).rejects.toSatisfy(isUnavailable);
  expect(store.stock.count('easy')).toBe(0);
});
