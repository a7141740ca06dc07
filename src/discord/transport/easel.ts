import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Logger } from '../../support/logger.ts';
import type { Avatars } from './avatars.ts';
import type { Picture, Upload } from './post.ts';

/** Two films may be under way, and a third place keeps the stills moving meanwhile. */
export const AT_ONCE = 3;
/** Even on a slow host this many take under a second, which leaves the last of them time to be uploaded. */
export const MAX_WAITING = 16;

/** An update, such as the win on a board, goes before a new answer. Nobody waits for an unasked post. */
const PRIORITIES = { update: 2, answer: 1, unasked: 0 };
export type Purpose = keyof typeof PRIORITIES;

/**
 * Every picture is made here. One in full colour takes megabytes, so only a few are under way at a time,
 * and the rest wait their turn. Boards are quick, and never wait.
 */
export class Easel {
  readonly #queue = new PQueue({ concurrency: AT_ONCE });
  readonly #avatars: Avatars;
  readonly #log: Logger;

  constructor(avatars: Avatars, log: Logger) {
    this.#avatars = avatars;
    this.#log = log;
  }

  /** Whether the picture would be ready soon. If not, someone who is waiting is better served by its text. */
  hasRoomFor(picture: Picture, purpose: Purpose): boolean {
    return !!picture.isQuick || this.#queue.sizeBy({ priority: PRIORITIES[purpose] }) < MAX_WAITING;
  }

  draw(picture: Picture, purpose: Purpose): Upload | Promise<Upload> {
    const make = (): Upload | Promise<Upload> => picture.file(this.#avatars, this.#log);
    if (picture.isQuick) return make();
    // Painting holds the main thread, so any taps that have arrived are read first.
    const inTurn = (): Promise<Upload> =>
      this.#queue.add(() => nextTurn().then(make), { priority: PRIORITIES[purpose] });
    // A post that went without a face would never be mended. It waits for them before it takes a place.
    return purpose === 'unasked' ? this.#avatars.fetchAll(picture.faces).then(inTurn) : inTurn();
  }
}
