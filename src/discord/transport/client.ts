import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  Options,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from 'discord.js';
import { SECOND } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';
import { messageOf, SetupError } from '../../support/setup-error.ts';
import { type Account, restOptions } from './rest.ts';

export type { Account };

const REFUSED_TOKEN =
  'Discord refused the token. Copy a fresh one from the Developer Portal (Bot, Reset Token) into DISCORD_TOKEN.';

/** Below this many starts' worth of logins, the rest are spread over the time until the allowance renews. */
const LOW_ALLOWANCE = 100;

export function createClient(account: Account): Client {
  const client = new Client({
    // Interactions belong to no intent.
    intents: [],
    shards: 'auto',
    allowedMentions: { parse: [] },
    // Each interaction carries all that its answer needs, so nothing is worth keeping.
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    rest: restOptions(account),
  });
  client.rest.setToken(account.token);
  return client;
}

/** Discord resets the token of a bot that uses up its logins, so a restart loop must slow down first. */
export function loginDelay({ shards, session_start_limit }: RESTGetAPIGatewayBotResult): number {
  const starts = Math.floor(session_start_limit.remaining / shards);
  return starts >= LOW_ALLOWANCE ? 0 : session_start_limit.reset_after / Math.max(1, starts);
}

/** Rejects when Discord closes the gateway for good, after which the library stops trying. */
export function disconnection(client: Client): Promise<never> {
  return new Promise((_resolve, reject) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const why = `Discord closed the connection for good (${code}, ${GatewayCloseCodes[code]}).`;
      reject(new SetupError(code === GatewayCloseCodes.AuthenticationFailed ? REFUSED_TOKEN : why));
    });
  });
}

export async function logIn(client: Client, { token, apiUrl }: Account, log: Logger): Promise<Client<true>> {
  try {
    const gateway = (await client.rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
    const delay = loginDelay(gateway);
    if (delay > 0) {
      const { remaining } = gateway.session_start_limit;
      log.warn({ remaining, seconds: Math.ceil(delay / SECOND) }, "Few of today's logins are left: waiting");
      await sleep(delay);
    }
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready;
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new SetupError(REFUSED_TOKEN);
    throw new SetupError(
      `Cannot reach Discord at ${new URL(apiUrl).origin} (${messageOf(error)}). Check the network and DISCORD_API_URL.`,
    );
  }
}
