import type { Post } from './post.ts';

interface Queue {
  /** This is the newest post. It is cleared once Discord has it. */
  due?: Post;
  last?: Promise<unknown>;
}

/**
 * Keeps a message from going back to an older state. Discord shows whichever update arrives last, so only one
 * for each message is under way at a time, retries included, and it carries the newest post handed in so far.
 */
export class Updates {
  readonly #queues = new Map<string, Queue>();

  /**
   * Resolves when the message shows this post or a newer one. `send` is not called if another caller has sent
   * that already.
   */
  async show(message: string, post: Post, send: (newest: Post) => Promise<unknown>): Promise<void> {
    const queue = this.#queues.get(message) ?? {};
    this.#queues.set(message, queue);
    queue.due = post;

    async function takeTurn(): Promise<void> {
      const newest = queue.due;
      if (!newest) return;
      await send(newest);
      if (queue.due === newest) queue.due = undefined;
    }

    const turn = queue.last?.then(takeTurn, takeTurn) ?? takeTurn();
    queue.last = turn;
    try {
      await turn;
    } finally {
      if (queue.last === turn) this.#queues.delete(message);
    }
  }
}
