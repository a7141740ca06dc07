// Servers with a home channel, each owed exactly one post a day.
import { ok, strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { countingServices } from '../../src/play/core/context.ts';
import type { StandIn } from '../../src/stand-in/stand-in.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createStore, type WritableStore } from '../../src/store/store.ts';
import { DAY, MINUTE, SECOND } from '../../src/support/clock.ts';
import { fromRoot } from './bot-process.ts';

/** After a week with no players, a server would go quiet. */
const MOST_DAYS = 7;

export const homeServer = (index: number): string => String(1_000_000 + index);
const channelOf = (index: number): string => String(2_000_000 + index);

export function setUpHomes(store: WritableStore, count: number, today: number): void {
  for (let index = 0; index < count; index++) {
    store.setUps.save(
      homeServer(index),
      { channel: channelOf(index), ping: null, champion: null, quiet: false, hour: 0, language: null },
      today,
    );
  }
}

export class Homes {
  /** How many days have begun. The bot's clock is set to noon of the first, and moved on at a restart. */
  days = 1;
  readonly #discord: StandIn;
  readonly #count: number;
  readonly #toNoon = DAY / 2 - (Date.now() % DAY);
  #sent = 0;
  readonly #seen = new Set<string>();
  /** The servers that have today's post. */
  readonly #today = new Set<number>();

  constructor(discord: StandIn, count: number) {
    this.#discord = discord;
    this.#count = count;
  }

  static async settle(path: string, discord: StandIn, count: number): Promise<Homes> {
    const db = openDatabase(path);
    const store = createStore(db);
    await store.write((writable) =>
      setUpHomes(writable, count, countingServices(store).calendar.dayOf(Date.now())),
    );
    db.close();
    return new Homes(discord, count);
  }

  botArguments(): string[] {
    const shift = `const now = Date.now; Date.now = () => now() + ${this.#toNoon + (this.days - 1) * DAY};`;
    return ['--import', `data:text/javascript,${encodeURIComponent(shift)}`, fromRoot('dist/src/main.js')];
  }

  turnDayIfPosted(): void {
    if (!this.#isPosted() || this.days === MOST_DAYS) return;
    this.#today.clear();
    this.days++;
  }

  async finishDay(): Promise<void> {
    const giveUpAt = performance.now() + 5 * MINUTE;
    while (!this.#isPosted()) {
      ok(performance.now() < giveUpAt, 'Some servers never got their post.');
      await sleep(SECOND);
    }
    strictEqual(this.#discord.globalLimit.exceeded, 0, 'The global rate limit was passed.');
  }

  /** The stand-in forgets old messages, so each post is noted when it is first seen. */
  #isPosted(): boolean {
    const sent = this.#discord.requests.channelPost;
    if (sent < this.#count * this.days || sent === this.#sent) return this.#today.size === this.#count;
    this.#sent = sent;
    for (let index = 0; index < this.#count; index++) {
      for (const { id } of this.#discord.messages({
        user: { id: '1', name: '' },
        channelId: channelOf(index),
      })) {
        if (this.#seen.has(id)) continue;
        ok(!this.#today.has(index), 'A server got two posts in one day.');
        this.#seen.add(id);
        this.#today.add(index);
      }
    }
    return this.#today.size === this.#count;
  }
}
