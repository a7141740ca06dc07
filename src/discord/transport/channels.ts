import { createHash } from 'node:crypto';
import {
  type APIGuildMember,
  type APIMessage,
  type APIRole,
  type APIUser,
  ComponentType,
  type InternalRequest,
  type REST,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { SECOND } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';
import { failureOf, type Result } from './failure.ts';
import { Fallbacks } from './fallback.ts';
import type { Outage } from './outage.ts';
import { Pace } from './pace.ts';
import type { Post } from './post.ts';
import { type Account, createRest } from './rest.ts';
import { isTransient, retry } from './retry.ts';
import { type RoleFault, roleFaults } from './role-faults.ts';
import { bodyOf, requestOf } from './wire.ts';

export type { Failure, Result } from './failure.ts';
export type { RoleFault } from './role-faults.ts';

const { Get, Post: Create, Patch, Put, Delete } = RequestMethod;

/** Discord allows 50. The rest is for logins, and for requests that the network bunches up. */
const REQUESTS_A_SECOND = 40;
const RETRY_MS = 2 * SECOND;
/** A rate limit that lasts longer, such as slow mode, is for the caller to wait out. */
const LONGEST_WAIT_MS = 10 * SECOND;
const NONCE_LENGTH = 25;

/** What the bot does as a member of a server, with no interaction to answer. */
export class Channels {
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #outage: Outage;
  readonly #pace = new Pace(SECOND / REQUESTS_A_SECOND);
  readonly #fallbacks = new Fallbacks();
  #botId: string | undefined;
  #isClosed = false;

  constructor(account: Account, outage: Outage, log: Logger) {
    this.#rest = createRest(account, { rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS });
    this.#outage = outage;
    this.#log = log;
  }

  /** Gives the message's id. For a few minutes, the same nonce gives the same message and posts nothing. */
  send(channel: string, post: Post, nonce: string): Promise<Result<string>> {
    const hash = createHash('sha256').update(`${channel} ${nonce}`).digest('base64url');
    const once = { nonce: hash.slice(0, NONCE_LENGTH), enforce_nonce: true };
    const request = { method: Create, fullRoute: Routes.channelMessages(channel) };
    return this.#attempt(async () => (await this.#write(hash, request, post, once)).id);
  }

  edit(channel: string, message: string, post: Post): Promise<Result<void>> {
    const request = { method: Patch, fullRoute: Routes.channelMessage(channel, message) };
    return this.#attempt(async () => void (await this.#write(message, request, post)));
  }

  /** The latest of the channel's last 100 messages that is the bot's own and has that control. */
  find(channel: string, customId: string): Promise<Result<string | undefined>> {
    const query = new URLSearchParams({ limit: '100' });
    return this.#attempt(async () => {
      const botId = await this.#identity();
      const recent = await this.#inTurn<APIMessage[]>(() =>
        this.#rest.get(Routes.channelMessages(channel), { query }),
      );
      return recent.find((message) => message.author.id === botId && hasControl(message, customId))?.id;
    });
  }

  setRole(guild: string, user: string, role: string, held: boolean): Promise<Result<void>> {
    const route = Routes.guildMemberRole(guild, user, role);
    return this.#attempt(async () => void (await this.#urgently(route, held ? Put : Delete)));
  }

  checkRole(guild: string, role: string): Promise<Result<RoleFault[]>> {
    return this.#attempt(async () => {
      const roles = await this.#urgently<APIRole[]>(Routes.guildRoles(guild));
      const own = await this.#urgently<APIGuildMember>(Routes.guildMember(guild, await this.#identity()));
      return roleFaults(guild, role, roles, own.roles);
    });
  }

  /** From now on, what has not been sent is `unavailable`. */
  close(): void {
    this.#isClosed = true;
    this.#pace.flush();
  }

  async #identity(): Promise<string> {
    this.#botId ??= (await this.#urgently<APIUser>(Routes.user())).id;
    return this.#botId;
  }

  #write(place: string, request: InternalRequest, post: Post, extra?: object): Promise<APIMessage> {
    return this.#fallbacks.send(place, this.#fallbacks.partsFor(place, post), (parts) =>
      this.#inTurn(async () => {
        // Drawn only now, so that a crowd of posts is not drawn all at once.
        const png = parts.picture && post.picture ? post.picture.png() : undefined;
        return this.#rest.request({ ...request, ...requestOf({ ...bodyOf(post, parts), ...extra }, png) });
      }),
    );
  }

  /** Someone may be waiting on a role, so those requests go ahead of the posts. */
  #urgently<T>(fullRoute: RouteLike, method: RequestMethod = Get): Promise<T> {
    return this.#inTurn(() => this.#rest.request({ method, fullRoute }), true);
  }

  #inTurn<T>(request: () => Promise<unknown>, isUrgent = false): Promise<T> {
    return retry(async () => {
      await this.#pace.turn(isUrgent);
      if (this.#isClosed) throw new Error('The bot has stopped');
      return (await request()) as T;
    }, RETRY_MS);
  }

  async #attempt<T>(work: () => Promise<T>): Promise<Result<T>> {
    try {
      const value = await work();
      this.#outage.worked();
      return { ok: true, value };
    } catch (err) {
      const trouble = failureOf(err);
      if (isTransient(err)) this.#outage.failed({ err });
      else if (trouble === 'refused') this.#log.error({ err }, 'Discord refused a request');
      else if (trouble === 'unavailable' && !this.#isClosed) this.#log.warn({ err }, 'A request was put off');
      return { ok: false, trouble };
    }
  }
}

const hasControl = ({ components = [] }: APIMessage, customId: string): boolean =>
  components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .some((control) => 'custom_id' in control && control.custom_id === customId);
