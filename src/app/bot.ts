import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, Status } from 'discord.js';
import { COMMANDS, DEFINITIONS } from '../../commands/index.ts';
import { createDispatch } from '../discord/dispatch.ts';
import { type Account, createClient, disconnection, logIn } from '../discord/transport/client.ts';
import { inviteLink, registerCommands } from '../discord/transport/register.ts';
import { Router } from '../discord/transport/router.ts';
import type { Services } from '../play/context.ts';
import { SECOND } from '../support/clock.ts';
import type { Logger } from '../support/logger.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const DRAIN_MS = 8 * SECOND;

export interface Bot {
  readonly client: Client;
  /** Logged in, with the commands registered. */
  readonly ready: Promise<void>;
  /** Rejects when Discord ends the connection for good. */
  readonly lost: Promise<never>;
  isConnected(): boolean;
  /** Stops listening, and finishes the answers under way. */
  stop(): Promise<void>;
}

async function introduce(client: Client<true>, log: Logger): Promise<void> {
  try {
    if (await registerCommands(client, DEFINITIONS)) log.info({}, 'Registered the slash commands');
  } catch (err) {
    // Those of an earlier start, and every posted board, still work.
    log.error({ err }, 'The slash commands could not be registered; restart the bot to try again');
  }
  log.info({ bot: client.user.tag, shards: client.ws.shards.size, invite: inviteLink(client) }, 'Ready');
}

/** Connects the game to Discord. */
export function startBot(account: Account, services: Services, log: Logger): Bot {
  const client = createClient(account);
  const router = new Router(createDispatch(COMMANDS, services, log), log);
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway connection failed'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway session resumed'));

  const lost = disconnection(client);
  return {
    client,
    lost,
    ready: Promise.race([lost, logIn(client, account, log)]).then((ready) => introduce(ready, log)),
    isConnected: () => client.ws.shards.every(({ status }) => status === Status.Ready),
    async stop() {
      // Answers travel by REST under their own tokens, so they outlive the gateway.
      const finished = client.destroy().then(() => router.drain());
      await Promise.race([finished, sleep(DRAIN_MS, undefined, { ref: false })]);
    },
  };
}
