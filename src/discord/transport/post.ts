import type { APIActionRowComponent, APIComponentInMessageActionRow } from 'discord.js';
import type { Logger } from '../../support/logger.ts';
import type { Avatars } from './avatars.ts';

export interface Upload {
  readonly name: `${string}.${'png' | 'gif'}`;
  readonly data: Buffer;
}

/** Each form is made only if it is needed. */
export interface Picture {
  file(avatars: Avatars, log: Logger): Upload | Promise<Upload>;
  /** It takes a millisecond or two, as a board does, so it need not wait for a place at the easel. */
  readonly isQuick?: boolean;
  /** For a screen reader. */
  altText(): string;
  /** What stands in the message where no file may be attached, or if too many pictures are waiting. */
  standIn(): string;
  /** These are the avatars in it, of which the alt text says nothing. */
  readonly faces?: readonly (string | null | undefined)[];
  /** A reader who prefers text gets the stand-in, even where a file may be attached. */
  readonly yieldsToText?: boolean;
}

/** A whole message. An edit replaces every part, so nothing of the old one can linger. */
export interface Post {
  readonly content?: string;
  readonly picture?: Picture;
  readonly rows?: readonly APIActionRowComponent<APIComponentInMessageActionRow>[];
  readonly private?: boolean;
  /** A private note that the next new message of this interaction replaces. */
  readonly provisional?: boolean;
  /** Names what the message shows, so that a later one can take its place. */
  readonly subject?: string;
  /** Only these users are notified. No other mention pings. */
  readonly ping?: string | readonly string[];
  /** The one role that is notified. */
  readonly pingRole?: string;
  /** It is of no use unless others see it, so its author is told if they cannot. */
  readonly needsAudience?: boolean;
}

/** What the transport has to say by itself, in the reader's language. */
export interface Notices {
  /** Fills a placeholder for the moment before it is deleted. */
  readonly oneMoment: string;
  /** Discord made private what was meant for everyone. */
  readonly unseen: string;
  readonly undelivered: string;
  readonly fault: string;
}
