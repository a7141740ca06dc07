import { setTimeout as sleep } from 'node:timers/promises';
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
  /** That lane's thread is ended for as long as this one has a thread, so that only one of them takes memory. */
  readonly displaces?: Lane;
}

/** One thread and the requests that wait for it. */
class Lane {
  readonly #pool: Piscina;
  readonly #options: LaneOptions;
  #pending = 0;
  #closed = false;
  /** Settles when the lane may work again. */
  #pause: Promise<unknown> | undefined;
  #interruption = new AbortController();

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
      // Otherwise the thread blocks between requests, and never gets round to collecting its garbage.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 4 },
    });
    // Only a worker with no request reports here. Piscina replaces it, and unheard the event would be fatal.
    this.#pool.on('error', () => {});
  }

  async run<Answer>(request: Request): Promise<Answer> {
    const { queue, deadline, linger, displaces } = this.#options;
    // Counted here and not by Piscina, so that a retry keeps its place.
    if (this.#pending > queue) throw new SolverBusyError('The solver has too many requests waiting.');
    // A signal remembers each one that was made from it, so none is kept for good.
    if (this.#pending === 0) this.#interruption = new AbortController();
    const signal = AbortSignal.timeout(deadline);
    const attempt = (): Promise<Answer> => this.#attempt(request, signal);
    this.#pending++;
    // Requests have no side effects, so one whose worker died is safe to repeat.
    const answer = attempt()
      .catch(attempt)
      .finally(() => this.#pending--);
    const threadEnds = (): Promise<void> => sleep(linger);
    if (displaces) displaces.#pauseUntil(answer.then(threadEnds, threadEnds));
    return answer;
  }

  /** A request that a pause cuts short starts again after it. */
  async #attempt<Answer>(request: Request, deadline: AbortSignal): Promise<Answer> {
    while (this.#pause && !this.#closed) await this.#pause;
    if (this.#closed) throw new Error('The solver is closed.');
    const interrupted = this.#interruption.signal;
    return this.#pool
      .run(request, { signal: AbortSignal.any([deadline, interrupted]) })
      .catch((error: unknown) => {
        if (!interrupted.aborted) throw error;
        return this.#attempt(request, deadline);
      });
  }

  #pauseUntil(over: Promise<void>): void {
    const pause = Promise.all([this.#pause, over]).then(() => {
      if (this.#pause === pause) this.#pause = undefined;
    });
    this.#pause = pause;
    this.#interruption.abort();
    this.#interruption = new AbortController();
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.destroy();
  }
}

/** A search cannot be paused, so each kind of wait has its own thread. Spare work makes way for awaited work. */
export function startSolver({
  queue = 256,
  linger = SECOND,
  // Only Linux gives a thread a priority of its own. Elsewhere the whole bot would sink with it.
  yielding = process.platform === 'linux',
}: PoolOptions = {}): Solver & { close(): Promise<void> } {
  const quick = new Lane({ queue, deadline: MINUTE });
  const spare = new Lane({ queue, deadline: 60 * MINUTE, linger, niceness: yielding ? 17 : 0 });
  // Spare work waits for the other thread to end, so it cannot make way for one that is kept for good.
  const displaces = linger === Infinity ? undefined : spare;
  const awaited = new Lane({ queue, deadline: 10 * MINUTE, linger, displaces });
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
