// A backup runs in a thread of its own, so that the bot goes on answering.

import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { partialOf } from '../store/backup.ts';
import { SetupError } from '../support/setup-error.ts';
import { workerEntry } from '../support/worker-entry.ts';
import type { BackupJob, BackupOutcome } from './backup-worker.ts';

const FLUSH_GAP_MS = 10;

/**
 * Flushes a file to the disk as it grows. If it were flushed in one piece at the end, each gigabyte would
 * stop the bot's own commits for a second or two.
 */
async function flushAsWritten(path: string, finished: AbortSignal): Promise<void> {
  while (!finished.aborted) {
    try {
      const file = await open(path, 'r+');
      await file.datasync().finally(() => file.close());
    } catch {
      // The file does not exist at first, and is renamed once it is finished. SQLite flushes it at the end in
      // any case.
    }
    await sleep(FLUSH_GAP_MS);
  }
}

/** Resolves with what the host should be warned of. */
export async function backUpInThread(job: BackupJob): Promise<string[]> {
  const { filename, execArgv } = workerEntry('backup-worker', import.meta.url);
  const worker = new Worker(new URL(filename), { execArgv, workerData: job });
  const finished = new AbortController();
  const flushing = flushAsWritten(partialOf(job.target), finished.signal);
  try {
    const [outcome] = (await once(worker, 'message')) as [BackupOutcome];
    if ('problem' in outcome) throw new SetupError(outcome.problem);
    return outcome.warnings;
  } finally {
    finished.abort();
    await Promise.all([flushing, worker.terminate()]);
  }
}
