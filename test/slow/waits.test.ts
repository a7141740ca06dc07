// Checks that need seconds of real time, or of the solver's.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { findFairDeal } from '../../src/solver/fairness.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { picture, rows, startTransport } from '../transport/rig.ts';

test('a tap after a pause is one request on the connection that is already open', async () => {
  const { discord, ask } = await startTransport();
  const { message } = await ask();
  const { connections } = discord;
  await sleep(5000);
  await ask((responder) => responder.update({ content: 'Moved', rows, picture }), { on: message });
  expect([discord.connections, discord.requests.callback]).toEqual([connections, 2]);
});

test('a worker finds the fair deal that the function does', async () => {
  const solver = startSolver({ yielding: false });
  onTestFinished(solver.close);
  const found = solver.findFairDeal('hard', 13);
  const expected = findFairDeal('hard', 13);
  expect(expected).toBeDefined();
  expect(await found).toBe(expected);
});
