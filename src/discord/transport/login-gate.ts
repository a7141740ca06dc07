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

/** Below this many starts' worth of logins, the rest are spread over the time until the allowance renews. */
const LOW_ALLOWANCE = 100;
const FIRST_GAP_MS = 5 * SECOND;
/** At this rate a day takes less than the 1,000 logins that Discord allows. */
const LONGEST_GAP_MS = 90 * SECOND;
/** A session that lasted this long was not part of a loop. */
const SETTLED_MS = 10 * MINUTE;

export function loginDelay({ shards, session_start_limit }: RESTGetAPIGatewayBotResult): number {
  const starts = Math.floor(session_start_limit.remaining / shards);
  return starts >= LOW_ALLOWANCE ? 0 : session_start_limit.reset_after / Math.max(1, starts);
}

/** The least time until a shard's next login, which doubles for as long as its sessions keep failing. */
export const nextGap = (lastGapMs: number, sinceLastLoginMs: number): number =>
  sinceLastLoginMs > SETTLED_MS ? FIRST_GAP_MS : Math.min(2 * lastGapMs, LONGEST_GAP_MS);

/** Stands before every login, since Discord resets the token of a bot that uses up its allowance. */
export class LoginGate implements IIdentifyThrottler {
  readonly #rest: REST;
  readonly #stopped: AbortSignal;
  readonly #log: Logger;
  readonly #lastLogins = new Map<number, { at: number; gapMs: number }>();
  /** Kept until a login uses it, so that a wait outlasts the connections that Discord closes meanwhile. */
  #clearance: Promise<void> | undefined;
  #throttler: IIdentifyThrottler | undefined;

  constructor(rest: REST, stopped: AbortSignal, log: Logger) {
    this.#rest = rest;
    this.#stopped = stopped;
    this.#log = log;
  }

  /** Clears the first login, before there is a connection to keep waiting. */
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
      // The library logs in even if this rejects, so a bot that has stopped waits for ever.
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
