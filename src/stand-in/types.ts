import type { Clock } from '../support/clock.ts';
import type { Cdn } from './cdn.ts';
import type { Command } from './command-schema.ts';
import type { Fault, Hold } from './faults.ts';
import type { Logins } from './login-allowance.ts';
import type { Actor, Choice, Message, OptionValues, Outcome } from './model.ts';
import type { RefusedRequest } from './rest.ts';
import type { RouteName } from './route.ts';
import type { Server } from './servers.ts';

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
  /** An update (type 7) with no `attachments` keeps the message's files, as an edit does. By default it deletes them. */
  updatesKeepFiles?: boolean;
}

export interface StandIn {
  /** The REST base, without a version. */
  readonly apiUrl: string;
  readonly cdn: Cdn;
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
  /** Rejects what a picker would not list, and the clearing of a menu that needs a choice. */
  select(actor: Actor, message: Message, customId: string, value: Choice): Promise<Outcome>;
  /** What that person sees in their channel, oldest first. */
  messages(actor: Actor): Message[];
  message(id: string): Message | undefined;
  /** Waits for a truthy value, probing after each change, and rejects after half a minute. */
  until<T>(probe: () => T | undefined | false): Promise<T>;
  /** Calls back after each change, until the returned function is called. */
  watch(watcher: () => void): () => void;
  deleteMessage(id: string): void;
  failNext(route: RouteName, fault: Fault): void;
  /** Keeps the next request on that route from arriving until it is released, as a slow upload would. */
  holdNext(route: RouteName): Hold;
  /** Forgets the faults that are still to come. */
  clearFaults(): void;
  /** Interactions sent while the gateway is down are replayed if the bot resumes. So many tries at that get a 503. */
  dropGateway(closeCode?: number, refusals?: number): void;
  /** Dispatches the last interaction again, unchanged. */
  redeliver(): void;
  close(): Promise<void>;
}
