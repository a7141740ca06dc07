import { once } from 'node:events';
import {
  Client,
  Events,
  GatewayCloseCodes,
  type IIdentifyThrottler,
  Options,
  type REST,
  type RESTOptions,
} from 'discord.js';
import { SECOND } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';
import { SetupError } from '../../support/setup-error.ts';
import { askGateway, isRefusedToken, refusedToken, unreachable } from './gateway-info.ts';
import type { LoginGate } from './login-gate.ts';
import { Outage } from './outage.ts';
import { type Account, restOptions } from './rest.ts';
import { retry } from './retry.ts';

export type { Account };

const START_RETRY_MS = 3 * SECOND;
const CLOCK_TOLERANCE_MS = 5 * SECOND;
const OUTAGE = {
  began: 'The connection to Discord was lost: reconnecting',
  ended: 'Connected to Discord again',
};

export function createClient(account: Account, gate: IIdentifyThrottler, rest: Partial<RESTOptions>): Client {
  return new Client({
    // Discord sends interactions to a bot that asks for no intents, and they are all that this one needs.
    intents: [],
    shards: 'auto',
    allowedMentions: { parse: [] },
    // Each interaction carries all that its answer needs, so nothing is worth keeping.
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    rest: { ...restOptions(account), ...rest },
    ws: { buildIdentifyThrottler: () => gate },
  });
}

/** Logs each time that the gateway goes down, and when all its shards are back. */
export function reportOutages(client: Client, stopped: AbortSignal, log: Logger): void {
  const outage = new Outage(log, OUTAGE);
  const down = new Set<number>();
  const lose = (shard: number): void => {
    down.add(shard);
    if (!stopped.aborted) outage.failed({ shard });
  };
  const regain = (shard: number): void => {
    down.delete(shard);
    if (down.size === 0) outage.worked();
  };
  client.on(Events.ShardReconnecting, lose);
  client.on(Events.ShardReady, regain).on(Events.ShardResume, regain);
}

/** Rejects when Discord closes the gateway for good, after which the library stops trying. */
export function disconnection(client: Client, account: Account): Promise<never> {
  return new Promise((_resolve, reject) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const why = `Discord closed the connection for good (${code}, ${GatewayCloseCodes[code]}).`;
      reject(new SetupError(code === GatewayCloseCodes.AuthenticationFailed ? refusedToken(account) : why));
    });
  });
}

export async function logIn(
  client: Client,
  account: Account,
  rest: REST,
  gate: LoginGate,
  log: Logger,
): Promise<Client<true>> {
  // The library cannot take its gateway through a proxy. Using one for the other requests alone would mislead
  // the host.
  if (account.proxyUrl) log.warn({}, 'HTTPS_PROXY is set but not used: the bot connects to Discord directly');
  try {
    const { gateway, clockOffsetMs = 0 } = await retry(() => askGateway(rest), START_RETRY_MS);
    if (Math.abs(clockOffsetMs) > CLOCK_TOLERANCE_MS) {
      const secondsAhead = Math.round(clockOffsetMs / SECOND);
      log.warn({ secondsAhead }, "This host's clock differs from Discord's: turn on network time");
    }
    await gate.open(gateway);
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(account.token)]);
    return ready;
  } catch (error) {
    throw new SetupError(isRefusedToken(error) ? refusedToken(account) : unreachable(account, error));
  }
}
