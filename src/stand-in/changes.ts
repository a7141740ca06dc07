import { SECOND } from '../support/clock.ts';

const PATIENCE = 30 * SECOND;

/** Tells watchers that something in the stand-in may have changed. */
export class Changes {
  readonly #watchers = new Set<() => void>();

  readonly notify = (): void => {
    for (const watcher of this.#watchers) watcher();
  };

  /** Returns the function that ends the watch. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  async until<T>(probe: () => T | undefined | false): Promise<T> {
    const giveUpAt = performance.now() + PATIENCE;
    for (;;) {
      const value = probe();
      if (value) return value;
      if (performance.now() >= giveUpAt) throw new Error(`Gave up waiting for ${probe}`);
      await this.#next(giveUpAt - performance.now());
    }
  }

  #next(timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(wake, timeoutMs).unref();
      const stop = this.watch(wake);
      function wake(): void {
        clearTimeout(timer);
        stop();
        resolve();
      }
    });
  }
}
