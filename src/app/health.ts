// The bot has no port to probe, so it shows that it is connected by touching a file beside its database.
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { SECOND } from '../support/clock.ts';
import type { Logger } from '../support/logger.ts';

const BEAT_MS = 20 * SECOND;
const MISSED_BEATS = 3;

const fileOf = (databasePath: string): string => `${databasePath}.alive`;

/**
 * Touches the file every 20 seconds while `isWell` is true, until the returned function is called. If the
 * disk fails, it logs that once and keeps trying.
 */
export function startHeartbeat(databasePath: string, isWell: () => boolean, log: Logger): () => void {
  let isFailing = false;
  const beat = (): void => {
    if (!isWell()) return;
    try {
      // An empty file needs no room on a full disk.
      writeFileSync(fileOf(databasePath), '');
      isFailing = false;
    } catch (err) {
      if (!isFailing) log.warn({ err }, 'The heartbeat could not be written, so health checks will fail');
      isFailing = true;
    }
  };
  beat();
  const timer = setInterval(beat, BEAT_MS);
  return () => {
    clearInterval(timer);
    clearHeartbeat(databasePath);
  };
}

/**
 * Removes the file. A bot that was killed leaves it behind, and it must not make the next one look healthy
 * before it has logged in.
 */
export function clearHeartbeat(databasePath: string): void {
  try {
    rmSync(fileOf(databasePath), { force: true });
  } catch {
    // The next heartbeat will meet the same fault, and report it.
  }
}

export function isHealthy(databasePath: string, now: number): boolean {
  const file = fileOf(databasePath);
  // A beat from the future is an old one, left before the clock was put back.
  return existsSync(file) && Math.abs(now - statSync(file).mtimeMs) < MISSED_BEATS * BEAT_MS;
}
