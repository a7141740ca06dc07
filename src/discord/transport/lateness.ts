import { SECOND } from '../../support/clock.ts';

/** How far two good clocks may drift apart, as a share of the time that passes. */
const DRIFT = 0.0002;
/** Anything this late is lost in any case, so it is taken for a change of clocks. */
const IMPLAUSIBLE_MS = 10 * SECOND;

/** Tells how late an interaction is against the promptest of those before it, as the host's clock may be off. */
export class Lateness {
  #shortestTrip = Infinity;
  #measuredAt = 0;

  /** Takes the moment in the id of an interaction that has just arrived. */
  of(createdAt: number, now = performance.now()): number {
    const trip = now - createdAt;
    const late = trip - this.#shortestTrip - (now - this.#measuredAt) * DRIFT;
    if (late > 0 && late < IMPLAUSIBLE_MS) return late;
    this.#shortestTrip = trip;
    this.#measuredAt = now;
    return 0;
  }
}
