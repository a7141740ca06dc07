import { RESTJSONErrorCodes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../support/clock.ts';
import type { Upload } from './post.ts';
import { hasCode } from './retry.ts';

const { MissingPermissions, AccessToFileUploadsHasBeenLimitedForThisGuild: UploadsLimited } =
  RESTJSONErrorCodes;
const REMEMBERED = { max: 5000, ttl: 10 * MINUTE };

/**
 * Sends a post as text if Discord refuses its picture, and for the next ten minutes tries no picture there. A
 * `target` is the caller's name for the channel or the message.
 */
export class Fallbacks {
  readonly #refused = new LRUCache<string, true>(REMEMBERED);

  /**
   * A picture is tried unless one was refused, since the permissions that Discord reports do not always say
   * whether a file gets through.
   */
  allowsPicture(target: string): boolean {
    return !this.#refused.has(target);
  }

  /** `write` sends the post with that file, or in its text form if it is given none. */
  async send<T>(target: string, file: Upload | undefined, write: (file?: Upload) => Promise<T>): Promise<T> {
    try {
      return await write(file);
    } catch (error) {
      if (!file || !(hasCode(error, MissingPermissions) || hasCode(error, UploadsLimited))) throw error;
    }
    // This is noted first, so that the next answer goes as text even if this one is lost.
    this.#refused.set(target, true);
    return write().catch((error: unknown) => {
      // If the text is refused too, the picture was not to blame.
      if (hasCode(error, MissingPermissions)) this.#refused.delete(target);
      throw error;
    });
  }
}
