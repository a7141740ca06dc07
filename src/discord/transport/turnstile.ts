import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Answerable } from './responder.ts';

/** This many commands take some 20 ms, which is as long as a tap has to wait for them. */
const STARTS_A_TURN = 8;

/**
 * Keeps a burst of commands from holding up taps. Hundreds can arrive at once, and handling them back to back
 * would keep the bot from reading or answering anything for seconds. So only a few start in each turn of the
 * event loop. A tap starts at once, unless its player is still waiting for another answer.
 */
export class Turnstile {
  readonly #line = new PQueue({ concurrency: STARTS_A_TURN });
  /** This counts the interactions that each player has under way. */
  readonly #counts = new Map<string, number>();

  async pass(interaction: Answerable, handle: () => Promise<void>): Promise<void> {
    const { id } = interaction.user;
    const earlier = this.#counts.get(id) ?? 0;
    this.#counts.set(id, earlier + 1);
    try {
      if (earlier > 0 || !interaction.isMessageComponent()) await this.#line.add(() => nextTurn());
      await handle();
    } finally {
      const left = (this.#counts.get(id) ?? 1) - 1;
      if (left > 0) this.#counts.set(id, left);
      else this.#counts.delete(id);
    }
  }
}
