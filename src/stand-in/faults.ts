import { EventEmitter, once } from 'node:events';
import { type ServerResponse, STATUS_CODES } from 'node:http';
import { SECOND } from '../support/clock.ts';
import { sendJson } from './loopback.ts';
import type { RouteName } from './route.ts';

export interface Fault {
  /** An HTTP status, or else the connection is closed, is reset, or stays open with no answer. */
  status: number | 'close' | 'reset' | 'hang';
  code?: number;
  /** How many requests in a row fail. One by default. */
  times?: number;
  /** Only requests to this channel fail. */
  channel?: string;
  retryAfterMs?: number;
  /** What the headers of a 429 say, where only its body has the true wait. */
  headerRetryAfterMs?: number;
  /** The 429 is for the global limit. */
  global?: boolean;
  /** The body is a web page, as Cloudflare sends. */
  html?: boolean;
  /** Do the work, then fail. */
  applied?: boolean;
}

/** A request that is kept on its way to Discord. */
export interface Hold {
  /** Resolves when the bot has sent it. */
  readonly sent: Promise<void>;
  /** Lets it arrive, even if the bot has given up on it. */
  release(): void;
}

/** What is set to go wrong with the requests to come. */
export class Faults {
  #faults: { route: RouteName; fault: Fault; left: number }[] = [];
  readonly #holds: { route: RouteName; wait: () => Promise<void> }[] = [];

  failNext(route: RouteName, fault: Fault): void {
    this.#faults.push({ route, fault, left: fault.times ?? 1 });
  }

  holdNext(route: RouteName): Hold {
    const events = new EventEmitter();
    const [sent, released] = [once(events, 'sent'), once(events, 'released')];
    const wait = async (): Promise<void> => {
      events.emit('sent');
      await released;
    };
    this.#holds.push({ route, wait });
    return { sent: sent.then(() => undefined), release: () => void events.emit('released') };
  }

  clear(): void {
    this.#faults = [];
  }

  takeHold(route: RouteName): Promise<void> | undefined {
    const index = this.#holds.findIndex((each) => each.route === route);
    return index < 0 ? undefined : this.#holds.splice(index, 1)[0]?.wait();
  }

  take(route: RouteName, path: string): Fault | undefined {
    const channel = /\/channels\/(\d+)/.exec(path)?.[1];
    const next = this.#faults.find(
      (each) => each.route === route && each.left > 0 && (each.fault.channel ?? channel) === channel,
    );
    if (next) next.left--;
    return next?.fault;
  }
}

export function sendFault(response: ServerResponse, fault: Fault): void {
  const { status, code = 0, retryAfterMs = 100, headerRetryAfterMs = retryAfterMs, global = false } = fault;
  if (status === 'close') response.socket?.end();
  if (status === 'reset') response.socket?.resetAndDestroy();
  if (typeof status === 'string') return;

  if (fault.html)
    return void response.writeHead(status, { 'content-type': 'text/html' }).end('<h1>Blocked</h1>');
  const body = { code, message: `${status}: ${STATUS_CODES[status]}` };
  const seconds = headerRetryAfterMs / SECOND;
  if (status === 429) {
    const headers = global
      ? { 'x-ratelimit-global': 'true', 'x-ratelimit-scope': 'global' }
      : {
          'x-ratelimit-limit': 5,
          'x-ratelimit-remaining': 0,
          'x-ratelimit-reset': Date.now() / SECOND + seconds,
          'x-ratelimit-reset-after': seconds,
          'x-ratelimit-bucket': 'stand-in',
          'x-ratelimit-scope': 'user',
        };
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    response.setHeader('retry-after', seconds);
  }
  sendJson(response, status, status === 429 ? { ...body, retry_after: retryAfterMs / SECOND, global } : body);
}
