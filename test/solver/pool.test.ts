import { expect, onTestFinished, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { begin } from '../../src/engine/history.ts';
import { advise, review } from '../../src/solver/advice.ts';
import { assess, findDeal } from '../../src/solver/grading.ts';
import { startSolver } from '../../src/solver/pool.ts';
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
    solver.review(history),
  ];
  await expect(solver.assess('1')).rejects.toBeInstanceOf(SolverBusyError);
  expect(await Promise.all(answers)).toEqual([
    assess('5'),
    findDeal('easy', 7),
    advise(history),
    review(history),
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
