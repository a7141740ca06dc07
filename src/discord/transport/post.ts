import type { APIActionRowComponent, APIComponentInMessageActionRow } from 'discord.js';
import type { Logger } from '../../support/logger.ts';
import type { Avatars } from './avatars.ts';

export interface Upload {
  readonly name: `${string}.${'png' | 'gif'}`;
  readonly data: Buffer;
}

/** A picture's file and its two texts are functions, so that each is made only if it is needed. */
export interface Picture {
  file(avatars: Avatars, log: Logger): Upload | Promise<Upload>;
  /** The picture takes a millisecond or two, as a board does, so it skips the easel's queue. */
  readonly isQuick?: boolean;
  /** Describes the picture for a screen reader. */
  altText(): string;
  /**
   * Gives the text that is sent instead where no file may be attached, or if too many pictures are waiting.
   */
  standIn(): string;
  /**
   * These are the paths of the avatars in it. The alt text does not change with them, so the outbox compares
   * them too.
   */
  readonly faces?: readonly (string | null | undefined)[];
  /** A reader who prefers text gets the stand-in, even where a file may be attached. */
  readonly yieldsToText?: boolean;
}

/**
 * A post describes a whole message. An edit replaces every part, so nothing of the old message can linger.
 */
export interface Post {
  readonly content?: string;
  readonly picture?: Picture;
  readonly rows?: readonly APIActionRowComponent<APIComponentInMessageActionRow>[];
  readonly private?: boolean;
  /** The post is a private note, which the next new message of this interaction replaces. */
  readonly provisional?: boolean;
  /** This is the id of the open game that the message shows, by which `Showings` finds the message again. */
  readonly subject?: string;
  /** Only these users are notified. No other mention pings. */
  readonly ping?: string | readonly string[];
  /** Only this role is notified. */
  readonly pingRole?: string;
  /** The post is of no use unless others see it, so its author is told if they cannot. */
  readonly needsAudience?: boolean;
}

/** The transport says these things by itself, in the reader's language. */
export interface Notices {
  /** This fills a placeholder for the moment before it is deleted. */
  readonly oneMoment: string;
  /** This tells a player that Discord has made private a post that was meant for everyone. */
  readonly unseen: string;
  readonly undelivered: string;
  readonly fault: string;
}
