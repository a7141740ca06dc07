import { SECOND } from '../support/clock.ts';

const REQUESTS_A_SECOND = 50;

/** Discord's limit on requests made with the bot's token, over any one second. */
export class GlobalLimit {
  /** The most requests seen within a second, refused ones included. */
  peak = 0;
  /** How many were refused. */
  exceeded = 0;
  #recent: number[] = [];

  /** Counts a request. If it is one too many, gives the time to wait. */
  count(): number | undefined {
    const now = performance.now();
    this.#recent = [...this.#recent.filter((time) => now - time < SECOND), now];
    this.peak = Math.max(this.peak, this.#recent.length);
    if (this.#recent.length <= REQUESTS_A_SECOND) return undefined;
    this.exceeded++;
    return SECOND;
  }
}
