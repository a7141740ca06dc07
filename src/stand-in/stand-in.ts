import { createServer } from 'node:http';
import { type Clock, SECOND } from '../support/clock.ts';
import { Application } from './application.ts';
import { Changes } from './changes.ts';
import { channelRoutes } from './channel-routes.ts';
import type { Command } from './command-schema.ts';
import type { Fault } from './faults.ts';
import { Gateway } from './gateway.ts';
import { Interaction } from './interaction.ts';
import { interactionRoutes } from './interaction-routes.ts';
import { invocation, type OptionValues } from './invocation.ts';
import { type Logins, loginAllowance } from './login-allowance.ts';
import { listen, shutDown } from './loopback.ts';
import { dropOldest, MessageStore } from './message-store.ts';
import type { Actor, Message, Outcome } from './model.ts';
import { type Input, interactionPayload } from './payloads.ts';
import { type RefusedRequest, Rest } from './rest.ts';
import { roleRoutes } from './role-routes.ts';
import { type RouteName, route } from './route.ts';
import { type Sender, type Server, Servers } from './servers.ts';

export type { ActionRow, Button, Embed, Select } from './message-schema.ts';
export { type Actor, type Message, type Outcome, PERMISSION, type User } from './model.ts';
export type { Channel, Role, Server } from './servers.ts';

/** The servers that the bot is in from the start, unless the options say otherwise. */
const FIRST_SERVERS = ['100', '200', '201'];
/** Under load, the oldest tokens go before their 15 minutes are up. */
const MAX_TOKENS = 20_000;

export interface StandInOptions {
  port?: number;
  /** If set, any other token is refused. */
  token?: string;
  shards?: number;
  deadlineMs?: number;
  /** How long an outcome waits for the first edit or follow-up after a deferral. */
  deferralWaitMs?: number;
  logins?: Logins;
  clock?: Clock;
  /** READY lists these servers, and any other that has been used by then. */
  servers?: string[];
  /** The app has an Activity, and so a command that a registration may not leave out. */
  entryPoint?: boolean;
}

export interface StandIn {
  /** The REST base, without a version. */
  readonly apiUrl: string;
  readonly commands: Command[];
  /** The latest requests that were refused. Injected faults are not among them. */
  readonly refusals: RefusedRequest[];
  readonly requests: Record<RouteName, number>;
  /** How many times the commands were replaced. */
  readonly registrations: number;
  readonly identifies: number;
  /** How many connections have carried a request. */
  readonly connections: number;
  /** Of requests with the bot's token: the most in any second, and how many got a 429 for passing 50. */
  readonly globalLimit: { readonly peak: number; readonly exceeded: number };
  /** A server's channels, roles and members, to read or change. Any id will do. */
  server(id: string): Server;
  /** Waits until every shard is connected and commands are registered. */
  ready(): Promise<void>;
  /** Rejects what Discord's client would not send. `path` is like `shop buy`. */
  command(actor: Actor, path: string, options?: OptionValues): Promise<Outcome>;
  /** Takes any snapshot and any id, so that a click can be stale. */
  click(actor: Actor, message: Message, customId: string): Promise<Outcome>;
  select(actor: Actor, message: Message, customId: string, value: string): Promise<Outcome>;
  /** What that person sees in their channel, oldest first. */
  messages(actor: Actor): Message[];
  message(id: string): Message | undefined;
  /** Waits for a truthy value, probing after each change, and rejects after half a minute. */
  until<T>(probe: () => T | undefined | false): Promise<T>;
  /** Calls back after each change, until the returned function is called. */
  watch(watcher: () => void): () => void;
  deleteMessage(id: string): void;
  failNext(route: RouteName, fault: Fault): void;
  clearFaults(): void;
  /** Interactions sent while the gateway is down are replayed if the bot resumes. */
  dropGateway(closeCode?: number): void;
  /** Dispatches the last interaction again, unchanged. */
  redeliver(): void;
  close(): Promise<void>;
}

/** Starts a stand-in for Discord's gateway and REST API on loopback. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { shards = 1, clock = Date.now, deadlineMs = 3 * SECOND, deferralWaitMs = 15 * SECOND } = options;
  const accepts = (token: string): boolean => token === (options.token ?? token);
  const changes = new Changes();
  const store = new MessageStore(changes.notify);
  const world = { store, clock, deadlineMs, deferralWaitMs };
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
  server.on('request', (request, response) => rest.answer(request, response).then(changes.notify));

  function send(actor: Sender, input: Input): Promise<Outcome> {
    return new Promise((resolve) => {
      const interaction = new Interaction(world, actor, input, resolve);
      interactions.set(interaction.token, interaction);
      dropOldest(interactions, MAX_TOKENS);
      const payload = interactionPayload(interaction.id, interaction.token, actor, input);
      deliverLast = () => gateway.deliver(actor.guildId, payload);
      deliverLast();
    });
  }

  return {
    apiUrl: `http://${host}/api`,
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
    async command(actor, command, values = {}) {
      const sender = servers.place(actor);
      return send(sender, { command, data: invocation(application.commands, sender, command, values) });
    },
    click: (actor, message, custom_id) =>
      send(servers.place(actor), { message, data: { component_type: 2, custom_id } }),
    select: (actor, message, custom_id, value) =>
      send(servers.place(actor), { message, data: { component_type: 3, custom_id, values: [value] } }),
    messages: ({ channelId, user }) => store.seenBy(channelId, user.id),
    message: (id) => store.get(id),
    until: (probe) => changes.until(probe),
    watch: (watcher) => changes.watch(watcher),
    deleteMessage: (id) => store.delete(id),
    failNext: (route, fault) => rest.failNext(route, fault),
    clearFaults: () => rest.clearFaults(),
    dropGateway: (closeCode) => gateway.drop(closeCode),
    redeliver: () => deliverLast?.(),
    async close() {
      for (const interaction of interactions.values()) interaction.settle();
      gateway.drop();
      await shutDown(server);
    },
  };
}
