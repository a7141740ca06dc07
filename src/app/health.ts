// The bot has no port to probe, so it shows that it is connected by touching a file beside its database.
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { SECOND } from '../support/clock.ts';
import type { Logger } from '../support/logger.ts';

const BEAT_MS = 20 * SECOND;
const MISSED_BEATS = 3;

const fileOf = (databasePath: string): string => `${databasePath}.alive`;

/** Beats while `isWell` holds, until the returned function is called. */
export function startHeartbeat(databasePath: string, isWell: () => boolean, log: Logger): () => void {
  const beat = (): void => {
    try {
      if (isWell()) writeFileSync(fileOf(databasePath), '');
    } catch (err) {
      log.warn({ err }, 'The heartbeat could not be written');
    }
  };
  beat();
  const timer = setInterval(beat, BEAT_MS);
  return () => {
    clearInterval(timer);
    rmSync(fileOf(databasePath), { force: true });
  };
}

export function isHealthy(databasePath: string, now: number): boolean {
  const lastBeat = statSync(fileOf(databasePath), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return now - lastBeat < MISSED_BEATS * BEAT_MS;
}
