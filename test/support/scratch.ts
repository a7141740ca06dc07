import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is removed after the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'scorpion-'));
  // Windows refuses while a process that has just been killed still has a file open there.
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
