import { type ServerResponse, STATUS_CODES } from 'node:http';
import { SECOND } from '../support/clock.ts';
import { sendJson } from './loopback.ts';

export interface Fault {
  /** An HTTP status, or else the connection is closed, is reset, or stays open with no answer. */
  status: number | 'close' | 'reset' | 'hang';
  code?: number;
  /** How many requests in a row fail. One by default. */
  times?: number;
  retryAfterMs?: number;
  /** The 429 is for the global limit. */
  global?: boolean;
  /** Do the work, then fail. */
  applied?: boolean;
}

export function sendFault(response: ServerResponse, fault: Fault): void {
  const { status, code = 0, retryAfterMs = 100, global = false } = fault;
  if (status === 'close') response.socket?.end();
  if (status === 'reset') response.socket?.resetAndDestroy();
  if (typeof status === 'string') return;

  const body = { code, message: `${status}: ${STATUS_CODES[status]}` };
  const seconds = retryAfterMs / SECOND;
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
  sendJson(response, status, status === 429 ? { ...body, retry_after: seconds, global } : body);
}
