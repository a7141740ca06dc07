import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { begin } from '../../src/engine/history.ts';
import { advise } from '../../src/solver/advice.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { assess, findDeal } from '../../src/solver/grading.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { solve } from '../../src/solver/search.ts';
import { SolverBusyError } from '../../src/solver/solver.ts';

/** Long enough in the solving to be caught at it. */
const SLOW_DEAL = '2898';

const workers = [];
process.on('worker', (worker) => workers.push(worker));

function start(options) {
  workers.length = 0;
  const solver = startSolver(options);
  onTestFinished(solver.close);
  return solver;
}

test('a worker answers as the functions do, and a full queue refuses until there is room', async () => {
  const solver = start({ queue: 3 });
  const history = begin(openingOf('5'));
  const answers = [
    solver.assess('5'),
    solver.findDeal('easy', 7),
    solver.advise(history),
    solver.assess('33'),
  ];
  await expect(solver.assess('1')).rejects.toBeInstanceOf(SolverBusyError);
  expect(await Promise.all(answers)).toEqual([
    assess('5'),
    findDeal('easy', 7),
    advise(history),
    assess('33'),
  ]);
  expect(await solver.assess('1')).toEqual({ verdict: 'unwinnable' });
});

test('a worker that dies is replaced, and neither its request nor those waiting are lost', async () => {
  const solver = start();
  await solver.assess('1');
  const answers = Promise.all([solver.assess(SLOW_DEAL), solver.assess('1')]);
  await workers[0].terminate();
  expect(await answers).toEqual([{ verdict: 'unwinnable' }, { verdict: 'unwinnable' }]);
  expect(workers).toHaveLength(2);
});

test('a request that fails twice is refused, and the pool carries on', async () => {
  const solver = start();
  await expect(solver.assess('no number')).rejects.toThrow('BigInt');
  expect(await solver.assess('1')).toEqual({ verdict: 'unwinnable' });
});

test('closing ends the requests in hand and starts no new worker', async () => {
  const solver = start();
  const refused = expect(solver.assess(SLOW_DEAL)).rejects.toThrow('closed');
  await solver.close();
  await refused;
  await expect(solver.assess('1')).rejects.toThrow('closed');
  expect(workers).toHaveLength(1);
});

const OPENING = openingOf('5');
const LONG_GAME = [solve(OPENING).moves];

test('slow work is answered as the functions do, by threads that end when idle', async () => {
  const solver = start({ linger: 1, yielding: false });
  const answers = await Promise.all([
    solver.analyse(OPENING, [['deal']], { background: false }),
    solver.analyse(OPENING, [[]], { background: true }),
  ]);
  expect(answers).toEqual([analyse(OPENING, [['deal']]), analyse(OPENING, [[]])]);
  expect(workers).toHaveLength(3);
  await expect
    .poll(() => workers.filter(({ threadId }) => threadId > 0), { timeout: 30_000 })
    .toHaveLength(1);
  expect(await solver.analyse(OPENING, [[]], { background: true })).toMatchObject({ opening: 'winnable' });
});

test('a hint and an awaited review pass a full background queue, and closing does not wait for it', async () => {
  const solver = start({ queue: 200, yielding: false });
  const later = () => solver.analyse(OPENING, LONG_GAME, { background: true });
  const backlog = Promise.allSettled(Array.from({ length: 201 }, later));
  await expect(later()).rejects.toBeInstanceOf(SolverBusyError);
  expect(await solver.advise(begin(OPENING))).toMatchObject({ kind: 'move' });
  expect(await solver.analyse(OPENING, [[]], { background: false })).toMatchObject({ journey: [] });
  await solver.close();
  expect((await backlog).at(-1).reason.message).toContain('closed');
});

test.runIf(process.platform === 'linux')('background work lowers its own priority and no other', async () => {
  const own = getPriority();
  const priorities = () => readdirSync('/proc/self/task').map((thread) => getPriority(Number(thread)));
  start()
    .findFairDeal('hard', 0)
    .catch(() => {});
  await expect.poll(priorities, { timeout: 30_000 }).toContain(Math.min(own + 17, 19));
  expect(getPriority()).toBe(own);
});
