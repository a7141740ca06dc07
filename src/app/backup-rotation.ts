// These functions decide which backups are a database's own, and which it no longer needs. Every list here
// has the newest first.

import { DAY } from '../support/clock.ts';
import type { Backup, Owner } from './backup-names.ts';

const DAYS_KEPT = 7;

export const dateOf = (time: number): number => Math.floor(time / DAY);

/**
 * Leaves out the backups of other bots that share the folder. Another database file counts as another bot's
 * if it has been backed up since this file's oldest backup. If not, it is taken to be an earlier file of this
 * bot, which was moved, replaced or lost.
 */
export function withoutNeighbours(backups: readonly Backup[], owner?: Owner): Backup[] {
  const oldest = backups.findLast(({ file }) => file === owner?.file)?.serial ?? Infinity;
  const inUse = new Set(backups.filter(({ serial }) => serial >= oldest).map(({ file }) => file));
  return backups.filter(({ file }) => file === owner?.file || !inUse.has(file));
}

/**
 * Picks the backups that can be deleted. The newest backup of each of the last seven dates is kept, so that
 * no number of restarts can use up the week. A backup from before an upgrade counts as no date, and goes once
 * there are seven dates after it.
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
