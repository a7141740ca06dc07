import type { RESTOptions } from 'discord.js';
import { Agent } from 'undici';
import { MINUTE, SECOND } from '../../support/clock.ts';

export interface Account {
  readonly token: string;
  /** The REST base, without a version. */
  readonly apiUrl: string;
  /** Where the token was read from, such as `the environment` or `.env`. */
  readonly tokenSource?: string;
  /** From HTTPS_PROXY. */
  readonly proxyUrl?: string;
}

/** Players think for longer than the default four seconds, and a new connection costs a TLS handshake. */
const agent = new Agent({ keepAliveTimeout: 2 * MINUTE });

export const restOptions = ({ apiUrl }: Account): Partial<RESTOptions> => ({
  api: apiUrl,
  agent,
  timeout: 10 * SECOND,
  // The library would repeat at once, and even what can post twice: see retry.ts.
  retries: 0,
  // Interaction routes are exempt from Discord's global limit, and `Channels` paces the rest.
  globalRequestsPerSecond: Infinity,
  // Each late edit leaves a handler behind, which would otherwise stay for an hour.
  handlerSweepInterval: MINUTE,
});
