import { createServer } from 'node:http';
import { SECOND } from '../support/clock.ts';
import { Application } from './application.ts';
import { Cdn } from './cdn.ts';
import { Changes } from './changes.ts';
import { channelRoutes } from './channel-routes.ts';
import { Gateway } from './gateway.ts';
import { Interaction } from './interaction.ts';
import { interactionRoutes } from './interaction-routes.ts';
import { invocation } from './invocation.ts';
import { loginAllowance } from './login-allowance.ts';
import { listen, shutDown } from './loopback.ts';
import { dropOldest, MessageStore } from './message-store.ts';
import type { Outcome } from './model.ts';
import { type Input, interactionPayload } from './payloads.ts';
import { Rest } from './rest.ts';
import { roleRoutes } from './role-routes.ts';
import { route } from './route.ts';
import { selection } from './selection.ts';
import { type Sender, Servers } from './servers.ts';
import type { StandIn, StandInOptions } from './types.ts';

export type { ActionRow, Button, Select } from './message-schema.ts';
export { type Actor, type Message, type Outcome, PERMISSION, type User } from './model.ts';
export type { Channel, Role, Server } from './servers.ts';
export type { StandIn, StandInOptions };

/** The servers that the bot is in from the start, unless the options say otherwise. */
const FIRST_SERVERS = ['100', '200', '201'];
/** Under load, the oldest tokens go before their 15 minutes are up. */
const MAX_TOKENS = 20_000;

/** Starts a stand-in for Discord's gateway and REST API on loopback. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { shards = 1, clock = Date.now, deadlineMs = 3 * SECOND, deferralWaitMs = 15 * SECOND } = options;
  const accepts = (token: string): boolean => token === (options.token ?? token);
  const changes = new Changes();
  const store = new MessageStore(changes.notify, clock);
  const world = { store, clock, deadlineMs, deferralWaitMs, updatesKeepFiles: !!options.updatesKeepFiles };
  const interactions = new Map<string, Interaction>();
  const allowance = loginAllowance(clock, options.logins);
  const application = new Application(options.entryPoint);
  const servers = new Servers();
  for (const id of options.servers ?? FIRST_SERVERS) servers.get(id);
  let deliverLast: (() => void) | undefined;

  // Idle connections stay open, and no header tells the bot so.
  const server = createServer({ keepAliveTimeout: 0 });
  const host = await listen(server, options.port ?? 0);
  const url = `ws://${host}`;
  const gateway = new Gateway(server, {
    url,
    shards,
    accepts,
    servers: () => servers.joined(),
    changed: changes.notify,
  });
  const routes = [
    ...interactionRoutes(interactions),
    ...channelRoutes(servers, store, clock),
    ...roleRoutes(servers),
    ...application.routes(),
    route('gateway', 'GET', 'gateway/bot', () => ({
      url,
      shards,
      session_start_limit: allowance(gateway.identifies),
    })),
  ];
  const rest = new Rest(routes, accepts, clock);
  const cdn = new Cdn(`http://${host}`);
  server.on(
    'request',
    (request, response) =>
      cdn.takes(request, response) || rest.answer(request, response).then(changes.notify),
  );

  function send(actor: Sender, input: Input): Promise<Outcome> {
    return new Promise((settle) => {
      const interaction = new Interaction(world, actor, input, settle);
      interactions.set(interaction.token, interaction);
      dropOldest(interactions, MAX_TOKENS);
      const payload = interactionPayload(interaction.id, interaction.token, actor, input);
      deliverLast = () => gateway.deliver(actor.guildId, payload);
      deliverLast();
    });
  }

  return {
    apiUrl: `http://${host}/api`,
    cdn,
    refusals: rest.refusals,
    requests: rest.requests,
    get commands() {
      return application.commands;
    },
    get registrations() {
      return application.registrations;
    },
    get identifies() {
      return gateway.identifies;
    },
    get connections() {
      return rest.connections;
    },
    globalLimit: rest.globalLimit,
    server: (id) => servers.get(id),
    async ready() {
      await changes.until(() => gateway.connected && application.registrations > 0);
    },
    async command(actor, command, options = {}) {
      const sender = servers.place(actor);
      return send(sender, {
        command,
        options,
        data: invocation(application.commands, sender, command, options),
      });
    },
    click: (actor, message, custom_id) =>
      send(servers.place(actor), { message, data: { component_type: 2, custom_id } }),
    async select(actor, message, custom_id, value) {
      const sender = servers.place(actor);
      return send(sender, { message, data: selection(sender, message, custom_id, value) });
    },
    messages: ({ channelId, user }) => store.seenBy(channelId, user.id),
    message: (id) => store.get(id),
    until: (probe) => changes.until(probe),
    watch: (watcher) => changes.watch(watcher),
    deleteMessage: (id) => store.delete(id),
    failNext: (route, fault) => rest.faults.failNext(route, fault),
    holdNext: (route) => rest.faults.holdNext(route),
    clearFaults: () => rest.faults.clear(),
    dropGateway: (closeCode, refusals) => gateway.drop(closeCode, refusals),
    redeliver: () => deliverLast?.(),
    async close() {
      for (const interaction of interactions.values()) interaction.settle();
      gateway.drop();
      await shutDown(server);
    },
  };
}
