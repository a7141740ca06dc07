import { spawnSync } from 'node:child_process';
import { existsSync, statfsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** What `statfs` says of a disk. Node 24.16 gives `frsize`, and Node 20 and 22 do not. */
interface Disk {
  readonly blocks: number;
  readonly bavail: number;
  readonly bsize: number;
  readonly frsize?: number;
}

/** On local disks `bsize` and `frsize` are equal, and seldom larger than this. */
const USUAL_BLOCK_BYTES = 4096;

/** Gives the path itself if it exists, or else the nearest folder above it that does. */
export const nearestTo = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestTo(dirname(path));

/** Gives nothing on a system that has no `df`. */
function freeBytesByDf(path: string): number | undefined {
  const { stdout } = spawnSync('df', ['-Pk', resolve(path)], { encoding: 'utf8' });
  const kibibytes = /(\d+) +\d+% /.exec(stdout ?? '')?.[1];
  return kibibytes ? Number(kibibytes) * 1024 : undefined;
}

/**
 * Gives the free bytes on a path's disk. Blocks are counted in units of `frsize`. `bsize` is only the best
 * size for a write, and can be far larger in a folder that is shared with a virtual machine. So if Node gives
 * no `frsize` and `bsize` looks too large, this asks `df`.
 */
export function freeBytes(path: string, disk: Disk = statfsSync(nearestTo(path))): number {
  const { blocks, bavail, bsize, frsize } = disk;
  // A file system that gives no size has no known limit.
  if (blocks === 0) return Infinity;
  if (frsize) return bavail * frsize;
  return (bsize > USUAL_BLOCK_BYTES ? freeBytesByDf(nearestTo(path)) : undefined) ?? bavail * bsize;
}
