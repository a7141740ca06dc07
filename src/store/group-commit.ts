import type { Database } from 'better-sqlite3';
import { isLocked } from './faults.ts';

/** After a commit that this many shared, the next waits a little for company. Below that, nobody waits. */
const CROWD = 4;
const GATHERING_MS = 15;

/** How long a write waits for another process's lock. It waits by timer, so reads go on meanwhile. */
const LOCK_WAIT_MS = 1000;
const LOCK_RETRY_MS = 3;

interface Waiting {
  readonly giveUpAt: number;
  /** Does the work, and returns what to tell its caller once that is on disk. */
  attempt(): () => void;
  reject(error: unknown): void;
}

/**
 * Transactions that are asked for at about the same moment share a commit, and so one wait for the
 * disk. Each still succeeds or fails alone, and none resolves before the commit.
 */
export function groupCommit(db: Database): <T>(work: () => T) => Promise<T> {
  const waiting: Waiting[] = [];
  let nextCommit = 0;
  // Inside another transaction, this one becomes a savepoint.
  const alone = db.transaction((work: () => unknown) => work());
  const together = db.transaction((group: Waiting[]) => group.map(({ attempt }) => attempt()));

  function commit(): void {
    const group = waiting.splice(0);
    nextCommit = group.length >= CROWD ? performance.now() + GATHERING_MS : 0;
    try {
      for (const settle of together.immediate(group)) settle();
    } catch (error) {
      for (const each of group) {
        if (isLocked(error) && performance.now() < each.giveUpAt) waiting.push(each);
        else each.reject(error);
      }
      if (waiting.length > 0) setTimeout(commit, LOCK_RETRY_MS);
    }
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
      if (waiting.push({ attempt, reject, giveUpAt: performance.now() + LOCK_WAIT_MS }) > 1) return;
      const wait = nextCommit - performance.now();
      if (wait > 0) setTimeout(commit, wait);
      else setImmediate(commit);
    });
}
