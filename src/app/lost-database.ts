// This file notices when the bot is on a new database while BACKUP_FOLDER holds an earlier one, as happens
// when a Docker volume is lost.

import { inspect } from '../store/inspect.ts';
import { type Lineage, lineageOf } from '../store/lineage.ts';
import type { BackupFolder } from './backup-folder.ts';
import { type Backup, backupsIn } from './backup-names.ts';
import { withoutNeighbours } from './backup-rotation.ts';

const NO_HISTORY: Lineage = { games: 0, since: null };

/** Gives the newest readable backup of each database among these. */
function lastOfEach(backups: readonly Backup[]): (Backup & Lineage)[] {
  const found = new Map<string, Backup & Lineage>();
  for (const backup of backups) {
    if (found.has(backup.database)) continue;
    try {
      found.set(backup.database, { ...backup, ...inspect(backup.path, lineageOf) });
    } catch {
      // A backup that cannot be read cannot be restored either, so the one before it is tried.
    }
  }
  return [...found.values()];
}

/** Names the backup to restore, if there is one. `current` is left out while there is no database. */
export function warningOfLoss(folder: string, current?: BackupFolder): string | undefined {
  const whole = backupsIn(folder).filter(({ isWhole }) => isWhole);
  const others = withoutNeighbours(whole, current?.owner).filter(
    ({ database }) => database !== current?.owner.database,
  );
  if (others.length === 0) return undefined;
  const own = current ? inspect(current.database, lineageOf) : NO_HISTORY;
  // Only a database that is older or has more games counts as lost. So the warning stops once the right
  // backup is restored, although the short-lived database has left backups too.
  const [lost] = lastOfEach(others)
    .filter(({ games, since }) => games > own.games || (since ?? Infinity) < (own.since ?? Infinity))
    .sort((a, b) => b.games - a.games);
  return (
    lost &&
    `This database is new, and an earlier one had ${lost.games} ${lost.games === 1 ? 'game' : 'games'}. ` +
      `Check DATABASE_PATH, or restore ${lost.path} (see docs/backups.md). Its backups stay until you delete them.`
  );
}
