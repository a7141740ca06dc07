/** Lets callers through one at a time, evenly spaced, with no burst after a pause. */
export class Pace {
  readonly #gapMs: number;
  readonly #urgent: (() => void)[] = [];
  readonly #ordinary: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(gapMs: number) {
    this.#gapMs = gapMs;
  }

  turn(isUrgent = false): Promise<void> {
    return new Promise((resolve) => {
      (isUrgent ? this.#urgent : this.#ordinary).push(resolve);
      if (!this.#timer) this.#next();
    });
  }

  /** Lets everyone who is waiting through at once. */
  flush(): void {
    for (const resolve of [...this.#urgent.splice(0), ...this.#ordinary.splice(0)]) resolve();
  }

  #next(): void {
    const resolve = this.#urgent.shift() ?? this.#ordinary.shift();
    this.#timer = resolve && setTimeout(() => this.#next(), this.#gapMs);
    resolve?.();
  }
}
