import { expect, onTestFinished, test } from 'vitest';
import { openingOf } from '../../src/engine/deal.ts';
import { analyse } from '../../src/solver/analysis.ts';
import { startSolver } from '../../src/solver/pool.ts';
import { winningLine } from '../support/lines.ts';

test('spare work is cut short by a review that someone waits for, and is then done in full', async () => {
  const solver = startSolver({ linger: 1, yielding: false });
  onTestFinished(solver.close);
  const [opening, lines] = [openingOf('5'), [winningLine('5').slice(0, 3)]];
  const finished = [];
  const ask = async (name, lines, background) => {
    const analysis = await solver.analyse(opening, lines, { background });
    finished.push(name);
    return analysis;
  };
  // The spare request is the quickest, and would finish first if it were left to run.
  const spare = ask('spare', [[]], true);
  await Promise.all([ask('first', lines, false), ask('second', lines, false)]);
  expect(await spare).toEqual(analyse(opening, [[]]));
  expect(finished).toEqual(['first', 'second', 'spare']);
});
