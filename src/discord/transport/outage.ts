import { SECOND } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';

interface LogLines {
  readonly began: string;
  readonly ended: string;
}

/** Logs one line when something stops working and one when it works again, however often it fails between. */
export class Outage {
  readonly #log: Logger;
  readonly #logLines: LogLines;
  readonly #calmMs: number;
  #current: { since: number; latest: number; failures: number } | undefined;

  /**
   * A success within `calmMs` of a failure does not end the outage, so that a flickering connection is logged
   * once.
   */
  constructor(log: Logger, logLines: LogLines, calmMs = 0) {
    this.#log = log;
    this.#logLines = logLines;
    this.#calmMs = calmMs;
  }

  failed(fields: object): void {
    const now = performance.now();
    if (!this.#current) this.#log.warn(fields, this.#logLines.began);
    const { since = now, failures = 0 } = this.#current ?? {};
    this.#current = { since, latest: now, failures: failures + 1 };
  }

  worked(): void {
    if (!this.#current || performance.now() - this.#current.latest < this.#calmMs) return;
    const { since, failures } = this.#current;
    this.#current = undefined;
    this.#log.info(
      { seconds: Math.round((performance.now() - since) / SECOND), failures },
      this.#logLines.ended,
    );
  }
}
