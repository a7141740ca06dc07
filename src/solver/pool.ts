import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { SECOND } from '../support/clock.ts';
import { type Solver, SolverBusyError } from './solver.ts';
import type { Request } from './worker.ts';

export interface PoolOptions {
  threads?: number;
  /** How many requests may wait while every thread is at work. */
  queue?: number;
}

/** Budgets bound the work. This only keeps a request from waiting for ever on a worker that cannot start. */
const DEADLINE = 60 * SECOND;

/** The worker is of this file's kind: built JavaScript, or TypeScript, which needs tsx. */
function workerEntry(): { filename: string; execArgv: string[] } {
  const extension = extname(import.meta.url);
  const filename = new URL(`worker${extension}`, import.meta.url).href;
  if (extension !== '.ts') return { filename, execArgv: [] };
  // A plain `--import tsx` would load the worker as CommonJS, where the search runs at a third of the speed.
  const hook = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return { filename, execArgv: ['--import', `data:text/javascript,${encodeURIComponent(hook)}`] };
}

export function startSolver({
  threads = 1,
  queue = 256,
}: PoolOptions = {}): Solver & { close(): Promise<void> } {
  const pool = new Piscina({
    ...workerEntry(),
    minThreads: threads,
    maxThreads: threads,
    stricterFIFO: true,
    resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 4 },
  });
  // Only a worker with no request reports here. Piscina replaces it, and unheard the event would be fatal.
  pool.on('error', () => {});
  let pending = 0;
  let closed = false;

  async function run<Answer>(request: Request): Promise<Answer> {
    // Counted here and not by Piscina, so that a retry keeps its place.
    if (pending >= threads + queue) throw new SolverBusyError('The solver has too many requests waiting.');
    const signal = AbortSignal.timeout(DEADLINE);
    const attempt = (): Promise<Answer> =>
      closed ? Promise.reject(new Error('The solver is closed.')) : pool.run(request, { signal });
    pending++;
    try {
      // Requests have no side effects, so one whose worker died is safe to repeat.
      return await attempt().catch(attempt);
    } finally {
      pending--;
    }
  }

  return {
    assess: (...args) => run({ name: 'assess', args }),
    findDeal: (...args) => run({ name: 'findDeal', args }),
    advise: (...args) => run({ name: 'advise', args }),
    review: (...args) => run({ name: 'review', args }),
    analyse: (...args) => run({ name: 'analyse', args }),
    findFairDeal: (...args) => run({ name: 'findFairDeal', args }),
    close() {
      closed = true;
      return pool.destroy();
    },
  };
}
