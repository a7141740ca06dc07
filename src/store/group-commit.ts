import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { isBusy } from './faults.ts';

/** A write waits this long for another process's lock. It waits on a timer, so reads go on meanwhile. */
const LOCK_WAIT_MS = 1000;
const LOCK_RETRY_MS = 3;

interface Waiting {
  readonly giveUpAt: number;
  /**
   * Does the work, and returns a function that gives its caller the outcome. That is called once the work is
   * on disk.
   */
  attempt(): () => void;
  reject(error: unknown): void;
}

/**
 * Transactions that are asked for in one turn of the event loop share a commit, and so one wait for the disk.
 * Each still succeeds or fails alone, and none resolves before it is on disk.
 */
export function groupCommit(db: Database): <T>(work: () => T) => Promise<T> {
  const waiting: Waiting[] = [];
  let isCommitting = false;
  // Inside another transaction, this one becomes a savepoint.
  const alone = db.transaction((work: () => unknown) => work());
  const together = db.transaction((group: Waiting[]) => group.map(({ attempt }) => attempt()));

  async function commit(group: Waiting[]): Promise<void> {
    try {
      for (const tellCaller of together.immediate(group)) tellCaller();
    } catch (error) {
      const again = group.filter(({ giveUpAt }) => isBusy(error) && performance.now() < giveUpAt);
      for (const each of group) if (!again.includes(each)) each.reject(error);
      waiting.unshift(...again);
      if (again.length > 0) await sleep(LOCK_RETRY_MS);
    }
  }

  async function commitAll(): Promise<void> {
    isCommitting = true;
    while (waiting.length > 0) {
      await nextTurn();
      await commit(waiting.splice(0));
    }
    isCommitting = false;
  }

  return <T>(work: () => T) =>
    new Promise<T>((resolve, reject) => {
      const attempt = (): (() => void) => {
        try {
          const result = alone(work) as T;
          return () => resolve(result);
        } catch (error) {
          // A full disk can roll back the whole group.
          if (!db.inTransaction) throw error;
          return () => reject(error);
        }
      };
      waiting.push({ attempt, reject, giveUpAt: performance.now() + LOCK_WAIT_MS });
      if (!isCommitting) void commitAll();
    });
}
