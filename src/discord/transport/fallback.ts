import { type APIMessage, PermissionFlagsBits, RESTJSONErrorCodes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../support/clock.ts';
import type { Post } from './post.ts';
import { hasCode, isTransient } from './retry.ts';

const { AttachFiles, EmbedLinks } = PermissionFlagsBits;
const UPLOADS_LIMITED = RESTJSONErrorCodes.AccessToFileUploadsHasBeenLimitedForThisGuild;
const REMEMBER_MS = 10 * MINUTE;
const MAX_PLACES = 5000;

/** The parts of a post that go as they are. One that does not is told in text. */
export interface Parts {
  readonly picture: boolean;
  readonly embed: boolean;
}

/** Sends those parts, and gives what Discord made of them. With `sent`, it edits that message instead. */
type Write<T> = (parts: Parts, sent?: APIMessage) => Promise<T>;

/** Finds how much of a post Discord accepts in a place, and remembers a refusal for a while. */
export class Fallbacks {
  readonly #refused = new LRUCache<string, true>({ max: MAX_PLACES, ttl: REMEMBER_MS });

  /** The parts that are worth trying. Files may get through whatever `granted` says, and are refused aloud. */
  partsFor(place: string, post: Post, granted = EmbedLinks): Parts {
    const isOpen = (part: keyof Parts): boolean => !!post[part] && !this.#refused.has(`${part} ${place}`);
    return { picture: isOpen('picture'), embed: isOpen('embed') && !!(granted & EmbedLinks) };
  }

  /** Discord does not say which permission it missed, so `granted` suggests what to leave out first. */
  async send<T extends APIMessage | undefined>(
    place: string,
    wanted: Parts,
    write: Write<T>,
    granted?: bigint,
  ): Promise<T> {
    let parts = wanted;
    const writeParts: Write<T> = (tried, sent) => {
      parts = tried;
      return write(tried, sent);
    };
    try {
      const message = await fullest(wanted, writeParts, granted);
      // Without Embed Links, Discord drops the embed and gives no error.
      return parts.embed && message?.embeds.length === 0
        ? await writeParts({ ...parts, embed: false }, message)
        : message;
    } catch (error) {
      // With even plain text refused, no part was to blame. After a passing fault, the repeat must find out again.
      if (hasCode(error, RESTJSONErrorCodes.MissingPermissions) || isTransient(error)) parts = wanted;
      throw error;
    } finally {
      // Even if this answer is lost, the next one starts with less.
      if (parts.picture !== wanted.picture) this.#refused.set(`picture ${place}`, true);
      if (parts.embed !== wanted.embed) this.#refused.set(`embed ${place}`, true);
    }
  }
}

/** Tries less and less, until Discord takes it. */
async function fullest<T>(wanted: Parts, write: Write<T>, granted?: bigint): Promise<T> {
  let untried = lesserParts(wanted, granted);
  for (let parts = wanted; ; ) {
    try {
      return await write(parts);
    } catch (error) {
      if (hasCode(error, UPLOADS_LIMITED)) untried = untried.filter(({ picture }) => !picture);
      else if (!hasCode(error, RESTJSONErrorCodes.MissingPermissions)) throw error;
      const next = untried.shift();
      if (!next) throw error;
      parts = next;
    }
  }
}

/** Each way to send less than is wanted: the one that the permissions allow, and then the fullest first. */
function lesserParts(wanted: Parts, granted = AttachFiles | EmbedLinks): Parts[] {
  const count = ({ picture, embed }: Parts): number => Number(picture) + Number(embed);
  const isAllowed = ({ picture, embed }: Parts): boolean =>
    picture === !!(granted & AttachFiles) && embed === !!(granted & EmbedLinks);
  return [
    { picture: false, embed: true },
    { picture: true, embed: false },
    { picture: false, embed: false },
  ]
    .filter((parts) => count(parts) < count(wanted))
    .sort((a, b) => Number(isAllowed(b)) - Number(isAllowed(a)));
}
