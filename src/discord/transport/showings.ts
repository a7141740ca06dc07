// Which message last showed each subject, for as long as Discord lets the bot edit it.
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../support/clock.ts';
import type { AnswerRoutes } from './answer-routes.ts';
import type { Post } from './post.ts';
import { bodyOf } from './wire.ts';

/** An interaction's token is the only way to a private message, and it lasts this long. */
const REMEMBERED = { max: 5000, ttl: 15 * MINUTE };

export class Showings {
  readonly #latest = new LRUCache<string, { routes: AnswerRoutes; message?: string }>(REMEMBERED);

  /** With no id, the message is the interaction's first answer. */
  note(subject: string, routes: AnswerRoutes, message?: string): void {
    this.#latest.set(subject, { routes, message });
  }

  /** Gives the way to put text in place of the message that shows the subject now. It is a courtesy, and never fails. */
  of(subject: string): (post: Post) => Promise<void> {
    const shown = this.#latest.get(subject);
    return async (post) => {
      await shown?.routes.edit(bodyOf(post), undefined, shown.message).catch(() => undefined);
    };
  }
}
