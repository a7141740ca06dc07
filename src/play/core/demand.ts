import type { Difficulty } from '../../engine/grade.ts';
import { type Clock, HOUR, MINUTE } from '../../support/clock.ts';

/**
 * When the bot starts, it makes this many fair deals before anyone asks. It stops after `FIRST_STOCK_MS` if
 * nobody has.
 */
const FIRST_STOCK: Record<Difficulty, number> = { easy: 3, medium: 2, hard: 2 };
const FIRST_STOCK_MS = MINUTE;
const EACH_PLAYER = 2;
const FULL_STOCK = 20;
const REMEMBERED_MS = HOUR;

/**
 * One player gets at most this many fair deals of a difficulty in `RATION_MS`, which is more than anyone
 * plays through.
 */
const RATION = 4;
const RATION_MS = 10 * MINUTE;

interface Asker {
  askedAt: number;
  takenAt: number[];
}

/**
 * Remembers who has asked for deals lately. A fair deal takes seconds of CPU to find, so this decides how
 * many to keep in stock, and who gets one.
 */
export class Demand {
  readonly #clock: Clock;
  readonly #startedAt: number;
  readonly #askers: Record<Difficulty, Map<string, Asker>> = {
    easy: new Map(),
    medium: new Map(),
    hard: new Map(),
  };

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#startedAt = clock();
  }

  note(player: string, difficulty: Difficulty): void {
    const takenAt = this.#askers[difficulty].get(player)?.takenAt ?? [];
    this.#askers[difficulty].set(player, { askedAt: this.#clock(), takenAt });
  }

  /**
   * Says whether the player may take a deal from the stock, and counts it if so. They must leave one behind
   * for each that they have had lately: after two, they get a third only if three are in stock.
   */
  grant(player: string, difficulty: Difficulty, inStock: number): boolean {
    const now = this.#clock();
    const asker = this.#askers[difficulty].get(player);
    const lately = asker?.takenAt.filter((at) => Math.abs(now - at) < RATION_MS) ?? [];
    if (!asker || lately.length >= Math.min(inStock, RATION)) return false;
    asker.takenAt = [...lately, now];
    return true;
  }

  /**
   * Gives the number of deals to keep in stock. It counts players and not requests, so one player cannot keep
   * the solver busy.
   */
  wanted(difficulty: Difficulty): number {
    const now = this.#clock();
    const askers = this.#askers[difficulty];
    for (const [player, { askedAt }] of askers) if (now - askedAt >= REMEMBERED_MS) askers.delete(player);
    if (askers.size === 0 && now - this.#startedAt >= FIRST_STOCK_MS) return 0;
    return Math.min(FIRST_STOCK[difficulty] + EACH_PLAYER * askers.size, FULL_STOCK);
  }
}
