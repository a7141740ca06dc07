import { Piscina } from 'piscina';
import { MINUTE, SECOND } from '../support/clock.ts';
import { workerEntry } from '../support/worker-entry.ts';
import { type Solver, SolverBusyError } from './solver.ts';
import type { Request } from './worker.ts';

export interface PoolOptions {
  /** How many requests may wait in each lane while its thread is at work. */
  queue?: number;
  /** How long a thread for slow work outlives its last request, in milliseconds. */
  linger?: number;
  /** Whether work that nobody waits for gives way to everything else on the machine. */
  yielding?: boolean;
}

interface LaneOptions {
  readonly queue: number;
  /** Budgets bound the work. This only keeps a request from waiting for ever on a worker that cannot start. */
  readonly deadline: number;
  /** Left out, the thread starts at once and stays. */
  readonly linger?: number;
  readonly niceness?: number;
}

/** One thread and the requests that wait for it. */
class Lane {
  readonly #pool: Piscina;
  readonly #options: LaneOptions;
  #pending = 0;
  #closed = false;

  constructor(options: LaneOptions) {
    const { linger, niceness = 0 } = options;
    this.#options = options;
    this.#pool = new Piscina({
      ...workerEntry('worker', import.meta.url),
      minThreads: linger === undefined ? 1 : 0,
      maxThreads: 1,
      idleTimeout: linger ?? Infinity,
      niceIncrement: niceness,
      stricterFIFO: true,
      // Its histogram of waits is of no use here, and takes memory.
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 4 },
    });
    // Only a worker with no request reports here. Piscina replaces it, and unheard the event would be fatal.
    this.#pool.on('error', () => {});
  }

  async run<Answer>(request: Request): Promise<Answer> {
    const { queue, deadline } = this.#options;
    // Counted here and not by Piscina, so that a retry keeps its place.
    if (this.#pending > queue) throw new SolverBusyError('The solver has too many requests waiting.');
    const signal = AbortSignal.timeout(deadline);
    const attempt = (): Promise<Answer> =>
      this.#closed ? Promise.reject(new Error('The solver is closed.')) : this.#pool.run(request, { signal });
    this.#pending++;
    try {
      // Requests have no side effects, so one whose worker died is safe to repeat.
      return await attempt().catch(attempt);
    } finally {
      this.#pending--;
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }
}

/** A search cannot be interrupted, so each kind of wait has its own thread and the system shares out the time. */
export function startSolver({
  queue = 256,
  linger = 5 * SECOND,
  // Only Linux gives a thread a priority of its own. Elsewhere the whole bot would sink with it.
  yielding = process.platform === 'linux',
}: PoolOptions = {}): Solver & { close(): Promise<void> } {
  const quick = new Lane({ queue, deadline: MINUTE });
  const awaited = new Lane({ queue, deadline: 10 * MINUTE, linger });
  const spare = new Lane({ queue, deadline: 60 * MINUTE, linger, niceness: yielding ? 17 : 0 });
  const slow = ({ background }: { background: boolean }): Lane => (background ? spare : awaited);
  return {
    assess: (...args) => quick.run({ name: 'assess', args }),
    findDeal: (...args) => quick.run({ name: 'findDeal', args }),
    advise: (...args) => quick.run({ name: 'advise', args }),
    wayBack: (...args) => quick.run({ name: 'wayBack', args }),
    analyse: (opening, lines, wait) => slow(wait).run({ name: 'analyse', args: [opening, lines] }),
    findFairDeal: (...args) => spare.run({ name: 'findFairDeal', args }),
    findDaily: (grade, seed, wait) => slow(wait).run({ name: 'findDaily', args: [grade, seed] }),
    isPuzzle: (...args) => quick.run({ name: 'isPuzzle', args }),
    async close() {
      await Promise.all([quick, awaited, spare].map((lane) => lane.close()));
    },
  };
}
