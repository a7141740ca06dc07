import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { Agent, request } from 'undici';
import { HOUR, MINUTE, SECOND } from '../../support/clock.ts';

const SIDE = 128;
/** An avatar of 128 by 128 pixels fits in this, even with no compression. */
const MAX_BYTES = 100_000;
const CACHE_BYTES = 4_000_000;
/**
 * No answer waits longer than this for an avatar. A slower one goes on loading, and is ready for the next
 * picture.
 */
const PATIENCE_MS = 400;
const GIVE_UP_MS = 5 * SECOND;
/** This is cached for an avatar that could not be fetched, so that it is not asked for again at once. */
const NONE = Buffer.alloc(0);

/**
 * Fetches and caches players' avatars, by their paths on Discord's CDN. It sends no token and follows no
 * redirect.
 */
export class Avatars {
  readonly #agent = new Agent({ maxResponseSize: MAX_BYTES, connections: 12 });
  readonly #cache: LRUCache<string, Buffer>;

  constructor(cdnUrl: string) {
    this.#cache = new LRUCache({
      max: 2000,
      maxSize: CACHE_BYTES,
      sizeCalculation: ({ length }) => length + 1,
      ttl: 24 * HOUR,
      fetchMethod: async (path, _stale, { options }) => {
        const png = await this.#download(`${cdnUrl}/${path}.png?size=${SIDE}`).catch(() => NONE);
        if (png === NONE) options.ttl = 5 * MINUTE;
        return png;
      },
    });
  }

  /** Gives nothing for an avatar that is missing, slow or too large. */
  async get(path?: string | null): Promise<Buffer | undefined> {
    if (!path) return undefined;
    const png = await Promise.race([this.#fetch(path), sleep(PATIENCE_MS, NONE, { ref: false })]);
    return png === NONE ? undefined : png;
  }

  /** Loads avatars into the cache for a later picture, and waits even for slow ones. It never fails. */
  async fetchAll(paths: readonly (string | null | undefined)[] = []): Promise<void> {
    await Promise.all(paths.map((path) => path && this.#fetch(path)));
  }

  forget(user: string): void {
    for (const path of [...this.#cache.keys()]) if (path.includes(`/${user}/`)) this.#cache.delete(path);
  }

  #fetch(path: string): Promise<Buffer | undefined> {
    return this.#cache.fetch(path).catch(() => NONE);
  }

  async #download(url: string): Promise<Buffer> {
    const { statusCode, body } = await request(url, {
      dispatcher: this.#agent,
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    const bytes = Buffer.from(await body.arrayBuffer());
    return statusCode === 200 ? bytes : NONE;
  }
}
