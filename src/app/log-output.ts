import { writeSync } from 'node:fs';
import type { DestinationStream } from 'pino';
import { SECOND } from '../support/clock.ts';

const BACKLOG_BYTES = 1024 * 1024;

/**
 * Standard output that outlasts a full disk or a reader that has gone, where pino's own would throw.
 * Lines wait until they can be written, and `onLoss` then hears how many found no room to wait in.
 */
export function standardOutput(
  onLoss: (lines: number) => void,
  write = (bytes: Buffer): number => writeSync(1, bytes),
): DestinationStream {
  let backlog = Buffer.alloc(0);
  let lost = 0;
  let retry: NodeJS.Timeout | undefined;

  function flush(): void {
    clearTimeout(retry);
    try {
      while (backlog.length > 0) backlog = backlog.subarray(write(backlog));
    } catch {
      retry = setTimeout(flush, SECOND).unref();
      return;
    }
    const lines = lost;
    lost = 0;
    if (lines > 0) onLoss(lines);
  }

  return {
    write(line) {
      if (backlog.length < BACKLOG_BYTES) backlog = Buffer.concat([backlog, Buffer.from(line)]);
      else lost++;
      flush();
    },
  };
}
