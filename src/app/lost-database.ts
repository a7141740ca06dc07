// Notices that the bot is on a new database while BACKUP_FOLDER holds an earlier one, as after a lost volume.

import { inspect } from '../store/inspect.ts';
import { type Lineage, lineageOf } from '../store/lineage.ts';
import type { BackupFolder } from './backup-folder.ts';
import { type Backup, backupsIn } from './backup-names.ts';
import { withoutNeighbours } from './backup-rotation.ts';

const NO_HISTORY: Lineage = { games: 0, since: null };

/** The last readable backup of each database among these. */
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
  // Once the right backup is restored, the database that stood in for it is both younger and smaller.
  const [lost] = lastOfEach(others)
    .filter(({ games, since }) => games > own.games || (since ?? Infinity) < (own.since ?? Infinity))
    .sort((a, b) => b.games - a.games);
  return (
    lost &&
    `This database is new, and an earlier one had ${lost.games} ${lost.games === 1 ? 'game' : 'games'}. ` +
      `Check DATABASE_PATH, or restore ${lost.path} (see docs/backups.md). Its backups stay until you delete them.`
  );
}
