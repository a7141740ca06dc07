import { REST, type RESTOptions } from 'discord.js';
import { Agent } from 'undici';
import { MINUTE, SECOND } from '../../support/clock.ts';

export interface Account {
  readonly token: string;
  /** This is the base URL of Discord's API, without a version. */
  readonly apiUrl: string;
  /** Avatars come from here. */
  readonly cdnUrl: string;
  /** This says where the token was read from, such as `the environment` or `.env`. */
  readonly tokenSource?: string;
  /** This is the value of HTTPS_PROXY. It is kept only to warn the host that the bot does not use it. */
  readonly proxyUrl?: string;
}

/**
 * Connections are kept open for longer than the default four seconds, since players think for longer than
 * that and a new one costs a TLS handshake.
 */
const agent = new Agent({ keepAliveTimeout: 2 * MINUTE });

export const restOptions = ({ apiUrl }: Account): Partial<RESTOptions> => ({
  api: apiUrl,
  agent,
  timeout: 10 * SECOND,
  // Interaction routes are exempt from Discord's global limit, and `Channels` paces the rest.
  globalRequestsPerSecond: Infinity,
  // The library keeps a handler for each interaction whose answer is edited, and by default clears them only
  // once an hour.
  handlerSweepInterval: MINUTE,
});

/**
 * Makes a REST client for our own requests. The one in discord.js's `Client` will not do: it forgets the
 * token as soon as the bot begins to stop, and retries a failed request at once, even one that can post
 * twice.
 */
export const createRest = (account: Account, options?: Partial<RESTOptions>): REST =>
  new REST({ ...restOptions(account), retries: 0, ...options }).setToken(account.token);
