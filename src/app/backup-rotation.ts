// Which backups are a database's own, and which of those it no longer needs. Each list has the last made first.

import { DAY } from '../support/clock.ts';
import type { Backup, Owner } from './backup-names.ts';

const DAYS_KEPT = 7;

export const dateOf = (time: number): number => Math.floor(time / DAY);

/**
 * Leaves out the backups of other bots that share the folder. Another file that has had a backup since this one's
 * oldest is in use beside it. One that has not is taken to have been moved, replaced or lost.
 */
export function withoutNeighbours(backups: readonly Backup[], owner?: Owner): Backup[] {
  const oldest = backups.findLast(({ file }) => file === owner?.file)?.serial ?? Infinity;
  const inUse = new Set(backups.filter(({ serial }) => serial >= oldest).map(({ file }) => file));
  return backups.filter(({ file }) => file === owner?.file || !inUse.has(file));
}

/**
 * Those of one database's backups that later ones replace. Dates are counted and not files, so that no number of
 * restarts can use up the week. A backup from before an upgrade takes no date, and lasts as long as a daily one.
 */
export function replacedAmong(backups: readonly Backup[]): Backup[] {
  const dates = new Set<number>();
  const filled = new Set<string>();
  return backups.filter(({ madeAt, file, upgrade }) => {
    const date = dateOf(madeAt);
    if (dates.size === DAYS_KEPT && (upgrade || !dates.has(date))) return true;
    if (!upgrade) dates.add(date);
    const slot = upgrade ? `format ${upgrade.format}` : `${date} ${file}`;
    const isReplaced = filled.has(slot);
    filled.add(slot);
    return isReplaced;
  });
}
