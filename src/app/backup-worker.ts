// This thread writes a backup. It loads little besides SQLite, so that it takes little memory.

import { constants, setPriority } from 'node:os';
import { dirname } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { backUp } from '../store/backup.ts';
import { SetupError } from '../support/setup-error.ts';
import { BackupFolder } from './backup-folder.ts';

export interface BackupJob {
  readonly source: string;
  readonly target: string;
  /** A daily backup also removes those that it replaces. */
  readonly isDaily: boolean;
}

/** A `SetupError` would lose its class between threads, so its message travels as `problem`. */
export type BackupOutcome = { readonly warnings: string[] } | { readonly problem: string };

function run({ source, target, isDaily }: BackupJob): BackupOutcome {
  try {
    if (isDaily) return { warnings: new BackupFolder(dirname(target), source).writeDaily(target) };
    backUp(source, target);
    return { warnings: [] };
  } catch (error) {
    if (error instanceof SetupError) return { problem: error.message };
    throw error;
  }
}

// Only Linux gives each thread a priority of its own. Elsewhere this would slow the whole bot for good.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
parentPort?.postMessage(run(workerData));
