// This remembers which message last showed each open game, so that an old board can be replaced with a note
// when the game moves to a new message.
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../support/clock.ts';
import type { AnswerRoutes } from './answer-routes.ts';
import type { Post } from './post.ts';
import { bodyOf } from './wire.ts';

/** A private message can be edited only with its interaction's token, which lasts 15 minutes. */
const REMEMBERED = { max: 5000, ttl: 15 * MINUTE };

export class Showings {
  readonly #latest = new LRUCache<string, { routes: AnswerRoutes; message?: string }>(REMEMBERED);

  /**
   * Notes that a message shows the subject. With no `message`, it is the tapped message or the first answer.
   */
  note(subject: string, routes: AnswerRoutes, message?: string): void {
    this.#latest.set(subject, { routes, message });
  }

  /**
   * Gives a function that replaces the message that shows the subject at this moment, even if a newer one
   * shows it by the time of the call. The function sends no picture, and ignores any failure.
   */
  of(subject: string): (post: Post) => Promise<void> {
    const shown = this.#latest.get(subject);
    return async (post) => {
      await shown?.routes.edit(bodyOf(post), undefined, shown.message).catch(() => undefined);
    };
  }
}
