import type { Difficulty } from '../../engine/grade.ts';
import { type Clock, HOUR, MINUTE } from '../../support/clock.ts';

/** The stock that a start makes before anyone has asked, as far as it gets in that time. */
const FIRST_STOCK: Record<Difficulty, number> = { easy: 3, medium: 2, hard: 2 };
const FIRST_STOCK_MS = MINUTE;
const EACH_PLAYER = 2;
const FULL_STOCK = 20;
const REMEMBERED_MS = HOUR;

/** More deals of a grade than anyone plays through in that time. */
const RATION = 4;
const RATION_MS = 10 * MINUTE;

interface Asker {
  askedAt: number;
  takenAt: number[];
}

/** Who has asked for deals lately. A fair one costs seconds of CPU, so they are made and handed out by this. */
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

  /** Whether a player who has asked gets one from the stock. The more they have had, the more they must leave. */
  grant(player: string, difficulty: Difficulty, inStock: number): boolean {
    const now = this.#clock();
    const asker = this.#askers[difficulty].get(player);
    const lately = asker?.takenAt.filter((at) => Math.abs(now - at) < RATION_MS) ?? [];
    if (!asker || lately.length >= Math.min(inStock, RATION)) return false;
    asker.takenAt = [...lately, now];
    return true;
  }

  /** How many to have ready. It goes by players and not by requests, so one player cannot raise it. */
  wanted(difficulty: Difficulty): number {
    const now = this.#clock();
    const askers = this.#askers[difficulty];
    for (const [player, { askedAt }] of askers) if (now - askedAt >= REMEMBERED_MS) askers.delete(player);
    if (askers.size === 0 && now - this.#startedAt >= FIRST_STOCK_MS) return 0;
    return Math.min(FIRST_STOCK[difficulty] + EACH_PLAYER * askers.size, FULL_STOCK);
  }
}
