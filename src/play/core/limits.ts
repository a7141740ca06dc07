import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE } from '../../support/clock.ts';
import { Refusal } from './refusal.ts';

/** The number of clicks, new games and solver requests that one player is allowed in a minute. */
export type Rates = Readonly<Record<'clicks' | 'games' | 'solver', number>>;

/** A click takes a round trip to Discord, so the fastest real play is some 180 of them a minute. */
export const DEFAULT_RATES: Rates = { clicks: 600, games: 30, solver: 240 };
export const UNLIMITED: Rates = { clicks: Infinity, games: Infinity, solver: Infinity };

/** Keeps one player from crowding out the rest. It remembers only the current minute's players. */
export class Limits {
  readonly #rates: Rates;
  readonly #clock: Clock;
  readonly #spent = new Map<string, number>();
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #holds = new LRUCache<string, number>({ max: 5000 });
  #minute = 0;

  constructor(rates: Rates, clock: Clock) {
    this.#rates = rates;
    this.#clock = clock;
  }

  get areOn(): boolean {
    return this.#rates.clicks < Infinity;
  }

  spend(player: string, what: keyof Rates): void {
    const minute = Math.floor(this.#clock() / MINUTE);
    if (minute !== this.#minute) this.#spent.clear();
    this.#minute = minute;

    const key = `${player}:${what}`;
    const spent = this.#spent.get(key) ?? 0;
    if (spent >= this.#rates[what]) throw new Refusal('too-fast');
    this.#spent.set(key, spent + 1);
  }

  /**
   * Makes `isHeld(what)` true for that long. A second hold on the same thing is ignored, so nobody can keep
   * one going for ever.
   */
  hold(what: string, ms: number): void {
    if (this.areOn && !this.#holds.has(what)) this.#holds.set(what, this.#clock() + ms);
  }

  isHeld(what: string): boolean {
    return this.#clock() < (this.#holds.get(what) ?? 0);
  }

  /**
   * Runs a player's solver requests one after another, so that one player never has more than one quick and
   * one slow request at the solver.
   */
  async inTurn<T>(player: string, request: () => Promise<T>, queue: 'quick' | 'slow' = 'quick'): Promise<T> {
    this.spend(player, 'solver');
    const key = `${player}:${queue}`;
    const queued = (this.#queues.get(key) ?? Promise.resolve()).then(request, request);
    this.#queues.set(key, queued);
    try {
      return await queued;
    } finally {
      if (this.#queues.get(key) === queued) this.#queues.delete(key);
    }
  }
}
