import { createServer } from 'node:http';
import { type Clock, SECOND } from '../support/clock.ts';
import { Changes } from './changes.ts';
import { type Command, register } from './command-schema.ts';
import { Gateway } from './gateway.ts';
import { Interaction } from './interaction.ts';
import { invocation, type OptionValues } from './invocation.ts';
import { type Logins, loginAllowance } from './login-allowance.ts';
import { listen, shutDown } from './loopback.ts';
import { dropOldest, MessageStore } from './message-store.ts';
import type { Actor, Message, Outcome } from './model.ts';
import { type Input, interactionPayload } from './payloads.ts';
import { type Fault, type RefusedRequest, Rest } from './rest.ts';
import { type RouteName, routes } from './routes.ts';

export type { ActionRow, Button, Embed, Select } from './message-schema.ts';
export { type Actor, type Message, type Outcome, PERMISSION, type User } from './model.ts';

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
  let commands: Command[] = [];
  let registrations = 0;
  let deliverLast: (() => void) | undefined;

  // A bot that is slow to reuse a connection must not find it closed.
  const server = createServer({ keepAliveTimeout: 60 * SECOND });
  const host = await listen(server, options.port ?? 0);
  const url = `ws://${host}`;
  const gateway = new Gateway(server, { url, shards, accepts, changed: changes.notify });
  const rest = new Rest(
    routes({
      interactions,
      accepts,
      gatewayInfo: () => ({ url, shards, session_start_limit: allowance(gateway.identifies) }),
      commands: () => commands,
      register(body) {
        commands = register(commands, body);
        registrations++;
        return commands;
      },
    }),
  );
  server.on('request', (request, response) => rest.answer(request, response).then(changes.notify));

  function send(actor: Actor, input: Input): Promise<Outcome> {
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
      return commands;
    },
    get registrations() {
      return registrations;
    },
    get identifies() {
      return gateway.identifies;
    },
    async ready() {
      await changes.until(() => gateway.connected && commands.length > 0);
    },
    command: async (actor, command, values = {}) =>
      send(actor, { command, data: invocation(commands, actor, command, values) }),
    click: (actor, message, custom_id) => send(actor, { message, data: { component_type: 2, custom_id } }),
    select: (actor, message, custom_id, value) =>
      send(actor, { message, data: { component_type: 3, custom_id, values: [value] } }),
    messages: (actor) => store.seenBy(actor),
    message: (id) => store.get(id),
    until: (probe) => changes.until(probe),
    watch: (watcher) => changes.watch(watcher),
    deleteMessage: (id) => store.delete(id),
    failNext: (route, fault) => rest.failNext(route, fault),
    dropGateway: (closeCode) => gateway.drop(closeCode),
    redeliver: () => deliverLast?.(),
    async close() {
      for (const interaction of interactions.values()) interaction.settle();
      gateway.drop();
      await shutDown(server);
    },
  };
}
