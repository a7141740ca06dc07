import { setTimeout as sleep } from 'node:timers/promises';
import {
  type IIdentifyThrottler,
  type REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
  SimpleIdentifyThrottler,
} from 'discord.js';
import { MINUTE, SECOND } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';
import { isTransient, retry } from './retry.ts';

/**
 * When the logins left are enough for fewer starts than this, they are spread over the time until Discord
 * renews them.
 */
const LOW_ALLOWANCE = 100;
const FIRST_GAP_MS = 5 * SECOND;
/** With one login every 90 seconds, a shard uses fewer than the 1,000 that Discord allows in a day. */
const LONGEST_GAP_MS = 90 * SECOND;
/** A session that lasted this long was healthy, so the gap between logins goes back to its shortest. */
const SETTLED_MS = 10 * MINUTE;

export function loginDelay({ shards, session_start_limit }: RESTGetAPIGatewayBotResult): number {
  const starts = Math.floor(session_start_limit.remaining / shards);
  return starts >= LOW_ALLOWANCE ? 0 : session_start_limit.reset_after / Math.max(1, starts);
}

/**
 * Gives the least time until a shard's next login, which doubles for as long as its sessions keep failing.
 */
export const nextGap = (lastGapMs: number, sinceLastLoginMs: number): number =>
  sinceLastLoginMs > SETTLED_MS ? FIRST_GAP_MS : Math.min(2 * lastGapMs, LONGEST_GAP_MS);

/** Slows down logins, since Discord resets the token of a bot that uses up its daily allowance. */
export class LoginGate implements IIdentifyThrottler {
  readonly #rest: REST;
  readonly #stopped: AbortSignal;
  readonly #log: Logger;
  readonly #lastLogins = new Map<number, { at: number; gapMs: number }>();
  /**
   * This resolves when the allowance permits a login. It is kept until one uses it, so that the wait does not
   * start again each time that Discord closes the waiting connection.
   */
  #clearance: Promise<void> | undefined;
  #throttler: IIdentifyThrottler | undefined;

  constructor(rest: REST, stopped: AbortSignal, log: Logger) {
    this.#rest = rest;
    this.#stopped = stopped;
    this.#log = log;
  }

  /**
   * Waits until the first login is allowed. Call it before connecting, so that no connection sits idle
   * meanwhile.
   */
  open(gateway: RESTGetAPIGatewayBotResult): Promise<void> {
    this.#throttler = new SimpleIdentifyThrottler(gateway.session_start_limit.max_concurrency);
    this.#clearance = this.#waitOut(gateway);
    return this.#clearance;
  }

  async waitForIdentify(shard: number, closed: AbortSignal): Promise<void> {
    const last = this.#lastLogins.get(shard) ?? { at: -Infinity, gapMs: 0 };
    await sleep(Math.max(last.at + last.gapMs - performance.now(), 0), undefined, { signal: closed });
    this.#clearance ??= this.#check();
    await this.#clearance;
    closed.throwIfAborted();
    await this.#throttler?.waitForIdentify(shard, closed);
    closed.throwIfAborted();
    this.#clearance = undefined;
    const at = performance.now();
    this.#lastLogins.set(shard, { at, gapMs: nextGap(last.gapMs, at - last.at) });
  }

  async #check(): Promise<void> {
    const ask = (): Promise<unknown> => this.#rest.get(Routes.gatewayBot(), { signal: this.#stopped });
    try {
      const gateway = await retry(ask, Infinity, (error) => !this.#stopped.aborted && isTransient(error));
      await this.#waitOut(gateway as RESTGetAPIGatewayBotResult);
    } catch {
      // The library would log in even if this rejected. So once the bot has stopped, this never returns.
      if (this.#stopped.aborted) await new Promise(() => undefined);
      // Otherwise the token was refused, and the login will say so.
    }
  }

  async #waitOut(gateway: RESTGetAPIGatewayBotResult): Promise<void> {
    const delay = loginDelay(gateway);
    if (delay <= 0) return;
    const { remaining } = gateway.session_start_limit;
    this.#log.warn(
      { remaining, seconds: Math.ceil(delay / SECOND) },
      "Few of today's logins are left: waiting",
    );
    await sleep(delay, undefined, { signal: this.#stopped });
  }
}
