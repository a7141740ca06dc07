import { SECOND } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';

interface Wording {
  readonly began: string;
  readonly ended: string;
}

/** Logs one line when something stops working and one when it works again, however often it fails between. */
export class Outage {
  readonly #log: Logger;
  readonly #wording: Wording;
  readonly #calmMs: number;
  #current: { since: number; latest: number; failures: number } | undefined;

  /** A success within `calmMs` of a failure does not end it, so that a flicker is one outage. */
  constructor(log: Logger, wording: Wording, calmMs = 0) {
    this.#log = log;
    this.#wording = wording;
    this.#calmMs = calmMs;
  }

  failed(fields: object): void {
    const now = performance.now();
    if (!this.#current) this.#log.warn(fields, this.#wording.began);
    const { since = now, failures = 0 } = this.#current ?? {};
    this.#current = { since, latest: now, failures: failures + 1 };
  }

  worked(): void {
    if (!this.#current || performance.now() - this.#current.latest < this.#calmMs) return;
    const { since, failures } = this.#current;
    this.#current = undefined;
    this.#log.info(
      { seconds: Math.round((performance.now() - since) / SECOND), failures },
      this.#wording.ended,
    );
  }
}
