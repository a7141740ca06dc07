import { REST, type RESTOptions } from 'discord.js';
import { Agent } from 'undici';
import { MINUTE, SECOND } from '../../support/clock.ts';

export interface Account {
  readonly token: string;
  /** The REST base, without a version. */
  readonly apiUrl: string;
  /** Avatars come from here. */
  readonly cdnUrl: string;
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
  // Interaction routes are exempt from Discord's global limit, and `Channels` paces the rest.
  globalRequestsPerSecond: Infinity,
  // Each late edit leaves a handler behind, which would otherwise stay for an hour.
  handlerSweepInterval: MINUTE,
});

/**
 * For our own requests. The client's forgets the token as soon as the bot begins to stop, and repeats a
 * failed request at once, even one that can post twice.
 */
export const createRest = (account: Account, options?: Partial<RESTOptions>): REST =>
  new REST({ ...restOptions(account), retries: 0, ...options }).setToken(account.token);
