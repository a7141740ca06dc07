// A backup's file name says which database it is of, and in what order the backups were made.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export interface Owner {
  /** This is the same for a database and for every copy of it, wherever they are. */
  readonly database: string;
  /** This tells apart two files that hold the same database, such as a bot's own and a test bot's copy. */
  readonly file: string;
}

export interface Label extends Owner {
  readonly madeAt: number;
  /** This rises with each backup in the folder. It gives their order, since the clock may have been wrong. */
  readonly serial: number;
  /** Only a backup made before an upgrade has this. `state` changes whenever the database is written to. */
  readonly upgrade?: { readonly format: number; readonly state: string };
}

export interface Backup extends Label {
  readonly path: string;
  readonly isWhole: boolean;
}

/**
 * A name looks like `scorpion-2030-05-15T120000Z-12-3f9a1c0e77b2-c41d09e5.db`. It has a further ending, with
 * `.partial` in it, until the file is finished.
 */
const NAME =
  /^scorpion-(\d{4}-\d\d-\d\dT\d{6}Z)-(\d+)-([0-9a-f]{12})-([0-9a-f]{8})(?:-format(\d+)-([0-9a-f]{8}))?\.db(\.\d+\.partial(?:-journal)?)?$/;

export function nameOf({ madeAt, serial, database, file, upgrade }: Label): string {
  const time = new Date(madeAt).toISOString().replace(/:|\.\d+/g, '');
  const ending = upgrade ? `-format${upgrade.format}-${upgrade.state}` : '';
  return `scorpion-${time}-${serial}-${database}-${file}${ending}.db`;
}

/**
 * Lists the backups of every database in the folder, newest first. Files with other names are the host's own,
 * and are left out.
 */
export function backupsIn(folder: string): Backup[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const names = new Set(entries.filter((entry) => entry.isFile()).map(({ name }) => name));
  return [...names]
    .flatMap((name) => {
      const [, time, serial, database = '', file = '', format, state = '', partial] = NAME.exec(name) ?? [];
      // A backup with a write-ahead log is in use as a database: someone has pointed DATABASE_PATH at it.
      if (!time || names.has(`${name}-wal`)) return [];
      return {
        path: join(folder, name),
        madeAt: Date.parse(time.replace(/T(..)(..)/, 'T$1:$2:')),
        serial: Number(serial),
        database,
        file,
        upgrade: format ? { format: Number(format), state } : undefined,
        isWhole: !partial,
      };
    })
    .sort((a, b) => b.serial - a.serial);
}
