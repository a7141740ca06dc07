import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayDispatchEvents, Status } from 'discord.js';
import { Channels } from '../discord/transport/channels.ts';
import {
  type Account,
  createClient,
  disconnection,
  logIn,
  reportOutages,
} from '../discord/transport/client.ts';
import { Fallbacks } from '../discord/transport/fallback.ts';
import { LoginGate } from '../discord/transport/login-gate.ts';
import { isLong, reportLongLimits } from '../discord/transport/long-limit.ts';
import { noteOrigin } from '../discord/transport/origin.ts';
import { Outage } from '../discord/transport/outage.ts';
import { type Definitions, inviteLink, registerCommands } from '../discord/transport/register.ts';
import { createRest } from '../discord/transport/rest.ts';
import { type Dispatch, Router } from '../discord/transport/router.ts';
import { Showings } from '../discord/transport/showings.ts';
import { SECOND } from '../support/clock.ts';
import type { Logger } from '../support/logger.ts';

/** Docker kills a container ten seconds after asking it to stop. */
const DRAIN_MS = 8 * SECOND;
const OUTAGE = { began: 'Requests to Discord are failing', ended: 'Requests to Discord are working again' };
const CALM_MS = 5 * SECOND;

/** This is what a bot does: the commands that it registers, and the code that answers them. */
export interface Behaviour {
  readonly definitions: Definitions;
  readonly dispatch: (channels: Channels) => Dispatch;
}

export interface Bot {
  readonly client: Client;
  readonly channels: Channels;
  /** Resolves when the bot has logged in and registered its commands. */
  readonly ready: Promise<void>;
  /** Rejects when Discord ends the connection for good. */
  readonly lost: Promise<never>;
  /** Says whether the bot can hear players and answer them. */
  isConnected(): boolean;
  /** Resolves when no answer is under way. */
  idle(): Promise<void>;
  /** Stops listening, and finishes the answers under way. */
  stop(): Promise<void>;
}

/** Connects to Discord. */
export function startBot(account: Account, { definitions, dispatch }: Behaviour, log: Logger): Bot {
  const stopping = new AbortController();
  // The login and the registration wait out any rate limit, since the bot can do nothing without them.
  // Answers give up on a long one, since no player would wait.
  const patient = { rejectOnRateLimit: reportLongLimits(log) };
  const rest = createRest(account, patient);
  const gate = new LoginGate(rest, stopping.signal, log);
  const client = createClient(account, gate, patient);
  const outage = new Outage(log, OUTAGE, CALM_MS);
  const channels = new Channels(account, outage, log);
  const outlet = {
    rest: createRest(account, { rejectOnRateLimit: isLong }),
    fallbacks: new Fallbacks(),
    updates: channels.updates,
    showings: new Showings(),
    easel: channels.easel,
  };
  const router = new Router(dispatch(channels), outlet, outage, log);
  client.ws.on(GatewayDispatchEvents.InteractionCreate, noteOrigin);
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
  reportOutages(client, stopping.signal, log);

  async function start(): Promise<void> {
    const ready = await logIn(client, account, rest, gate, log);
    await registerCommands(rest, ready.application.id, definitions, stopping.signal, log);
    log.info({ bot: ready.user.tag, shards: ready.ws.shards.size, invite: inviteLink(ready) }, 'Ready');
  }

  const lost = disconnection(client, account);
  return {
    client,
    channels,
    lost,
    ready: Promise.race([lost, start()]),
    isConnected: () =>
      client.isReady() &&
      !router.isBlocked &&
      client.ws.shards.every(({ status }) => status === Status.Ready),
    idle: () => router.drain(),
    async stop() {
      stopping.abort();
      // An answer needs only its interaction's token, so it can still be sent after the gateway has closed.
      const finished = client.destroy().then(() => router.drain());
      await Promise.race([finished, sleep(DRAIN_MS, undefined, { ref: false })]);
      channels.close();
    },
  };
}
