import { LRUCache } from 'lru-cache';
import { type Clock, MINUTE } from '../../support/clock.ts';
import { Refusal } from './refusal.ts';

/** How many of each a player gets in a minute. */
export type Rates = Readonly<Record<'clicks' | 'games' | 'solver', number>>;

/** A click takes a round trip to Discord, so the fastest real play is some 180 of them a minute. */
export const DEFAULT_RATES: Rates = { clicks: 600, games: 30, solver: 240 };
export const UNLIMITED: Rates = { clicks: Infinity, games: Infinity, solver: Infinity };

/** Keeps one player from crowding out the rest. It remembers only the current minute's players. */
export class Limits {
  readonly #rates: Rates;
  readonly #clock: Clock;
  readonly #spent = new Map<string, number>();
  readonly #turns = new Map<string, Promise<unknown>>();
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

  /** Holds something back for that long. Holding it again adds no time, so that no hold lasts for ever. */
  hold(what: string, ms: number): void {
    if (this.areOn && !this.#holds.has(what)) this.#holds.set(what, this.#clock() + ms);
  }

  isHeld(what: string): boolean {
    return this.#clock() < (this.#holds.get(what) ?? 0);
  }

  /** Runs a player's solver requests one by one, so that each player holds one place in each of its queues. */
  async inTurn<T>(player: string, request: () => Promise<T>, queue: 'quick' | 'slow' = 'quick'): Promise<T> {
    this.spend(player, 'solver');
    const key = `${player}:${queue}`;
    const turn = (this.#turns.get(key) ?? Promise.resolve()).then(request, request);
    this.#turns.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.#turns.get(key) === turn) this.#turns.delete(key);
    }
  }
}
