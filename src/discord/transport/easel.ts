import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Logger } from '../../support/logger.ts';
import type { Avatars } from './avatars.ts';
import type { Picture, Upload } from './post.ts';

/**
 * This many pictures are made at once. Two of them may be films, which are slow, so a third keeps the rest
 * moving.
 */
export const AT_ONCE = 3;
/**
 * Even a slow host draws this many pictures in under a second, which leaves time to upload the last of them.
 */
export const MAX_WAITING = 16;

/**
 * An update, such as the win on a board, is drawn before a new answer. The outbox's posts come last, since
 * nobody waits for them.
 */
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

  /**
   * Says whether the picture would be ready soon. If not, a player who is waiting is better served by its
   * text.
   */
  hasRoomFor(picture: Picture, purpose: Purpose): boolean {
    return !!picture.isQuick || this.#queue.sizeBy({ priority: PRIORITIES[purpose] }) < MAX_WAITING;
  }

  draw(picture: Picture, purpose: Purpose): Upload | Promise<Upload> {
    const make = (): Upload | Promise<Upload> => picture.file(this.#avatars, this.#log);
    if (picture.isQuick) return make();
    // Painting holds the main thread, so any taps that have arrived are read first.
    const inTurn = (): Promise<Upload> =>
      this.#queue.add(() => nextTurn().then(make), { priority: PRIORITIES[purpose] });
    // The outbox would never edit a post to add a missing face, so it waits for every avatar. It does so
    // before it joins the queue, where it would hold up other pictures.
    return purpose === 'unasked' ? this.#avatars.fetchAll(picture.faces).then(inTurn) : inTurn();
  }
}
