import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGuildMember,
  type APIMessage,
  type APIRole,
  type APIUser,
  ComponentType,
  type InternalRequest,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { SECOND } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';
import { Avatars } from './avatars.ts';
import { Easel } from './easel.ts';
import { failureOf, type RequestResult } from './failure.ts';
import { Fallbacks } from './fallback.ts';
import type { Outage } from './outage.ts';
import type { Post } from './post.ts';
import { type Account, createRest } from './rest.ts';
import { hasCode, isTransient, retry } from './retry.ts';
import { type RoleFault, roleFaults } from './role-faults.ts';
import { Updates } from './updates.ts';
import { bodyOf, requestOf, UPLOADED } from './wire.ts';

export type { Failure, RequestResult } from './failure.ts';
export type { RoleFault } from './role-faults.ts';

const { Get, Post: Create, Patch, Put, Delete } = RequestMethod;

/**
 * Discord allows 50 requests in any second. The library counts in fixed seconds, so the end of one and the
 * start of the next can bring twice this many.
 */
const REQUESTS_A_SECOND = 25;
const RETRY_MS = 2 * SECOND;
/**
 * A rate limit up to this long is waited out here. A longer one, such as slow mode, is reported to the
 * caller.
 */
const LONGEST_WAIT_MS = 10 * SECOND;
/** A timer can fire slightly early, and the library would then refuse the request again. */
const TIMER_SLACK_MS = 20;
const NONCE_LENGTH = 25;

/** Makes the requests that the bot sends as a member of a server, with no interaction to answer. */
export class Channels {
  /** Answers to taps use this queue too, since they edit some of the same messages. */
  readonly updates = new Updates();
  readonly avatars: Avatars;
  readonly easel: Easel;
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #outage: Outage;
  readonly #fallbacks = new Fallbacks();
  /**
   * This holds the hash of each message's last picture, so that an edit need not upload the same one again.
   */
  readonly #pictures = new LRUCache<string, { digest: string; attachment: string }>({ max: 10_000 });
  #botId: string | undefined;
  #isClosed = false;

  constructor(account: Account, outage: Outage, log: Logger) {
    this.#rest = createRest(account, {
      globalRequestsPerSecond: REQUESTS_A_SECOND,
      // Left to itself, the library repeats a request for as long as one channel answers 429.
      rejectOnRateLimit: ({ global, retryAfter }) => !global || retryAfter > LONGEST_WAIT_MS,
    });
    this.avatars = new Avatars(account.cdnUrl);
    this.easel = new Easel(this.avatars, log);
    this.#outage = outage;
    this.#log = log;
  }

  /**
   * Posts a message and gives its id. If the same nonce comes again within a few minutes, Discord gives the
   * first message and posts nothing.
   */
  send(channel: string, post: Post, nonce: string): Promise<RequestResult<string>> {
    const key = hash('sha256', `${channel} ${nonce}`, 'base64url');
    const once = { nonce: key.slice(0, NONCE_LENGTH), enforce_nonce: true };
    const request = { method: Create, fullRoute: Routes.channelMessages(channel) };
    return this.#attempt(async () => (await this.#write(key, request, post, once)).id);
  }

  edit(channel: string, message: string, post: Post): Promise<RequestResult<void>> {
    const request = { method: Patch, fullRoute: Routes.channelMessage(channel, message) };
    return this.#attempt(() =>
      this.updates.show(message, post, (newest) => this.#write(message, request, newest)),
    );
  }

  /**
   * Finds the newest message that has that control, among the channel's last 100. Only the bot's own posts
   * count, and not its answers to interactions.
   */
  find(channel: string, customId: string): Promise<RequestResult<string | undefined>> {
    const query = new URLSearchParams({ limit: '100' });
    return this.#attempt(async () => {
      const botId = await this.#identity();
      const recent = await this.#request<APIMessage[]>({
        method: Get,
        fullRoute: Routes.channelMessages(channel),
        query,
      });
      return recent.find(
        (message) => message.author.id === botId && !message.webhook_id && hasControl(message, customId),
      )?.id;
    });
  }

  setRole(guild: string, user: string, role: string, held: boolean): Promise<RequestResult<void>> {
    const route = Routes.guildMemberRole(guild, user, role);
    return this.#attempt(
      async () => void (await this.#request({ method: held ? Put : Delete, fullRoute: route })),
    );
  }

  checkRole(guild: string, role: string): Promise<RequestResult<RoleFault[]>> {
    return this.#attempt(async () => {
      const roles = await this.#get<APIRole[]>(Routes.guildRoles(guild));
      const own = await this.#member(guild);
      return roleFaults(guild, role, roles, own.roles);
    });
  }

  checkMembership(guild: string): Promise<RequestResult<void>> {
    return this.#attempt(async () => void (await this.#member(guild)));
  }

  /**
   * Resolves when no request is waiting for the global rate limit. The outbox waits for this before it starts
   * more.
   */
  async caughtUp(): Promise<void> {
    while (this.#rest.globalDelay) await this.#rest.globalDelay;
  }

  /** Stops sending. Every request from now on fails as `unavailable`. */
  close(): void {
    this.#isClosed = true;
  }

  async #identity(): Promise<string> {
    this.#botId ??= (await this.#get<APIUser>(Routes.user())).id;
    return this.#botId;
  }

  async #member(guild: string): Promise<APIGuildMember> {
    return this.#get(Routes.guildMember(guild, await this.#identity()));
  }

  /**
   * Sends or edits a post. `target` is the id of the message that is edited, or a new message's hashed nonce.
   */
  async #write(target: string, request: InternalRequest, post: Post, extra?: object): Promise<APIMessage> {
    const picture = this.#fallbacks.allowsPicture(target) ? post.picture : undefined;
    const drawn = picture && (await this.easel.draw(picture, 'unasked'));
    return this.#fallbacks.send(target, drawn, async (file) => {
      const digest = file && hash('sha1', file.data);
      const shown = this.#pictures.get(target);
      if (shown && shown.digest === digest) {
        // The edit tries to keep the picture that is there. If an answer to a tap has replaced it since, the
        // file is uploaded again below.
        const kept = await this.#request<APIMessage>({
          ...request,
          body: bodyOf(post, shown.attachment),
        }).catch((error: unknown) => {
          if (!hasCode(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
        });
        if (kept?.attachments.length) return kept;
      }
      const body = { ...bodyOf(post, file && UPLOADED), ...extra };
      const message = await this.#request<APIMessage>({ ...request, ...requestOf(body, file) });
      const [attachment] = message.attachments;
      this.#pictures.set(
        message.id,
        digest && attachment ? { digest, attachment: attachment.id } : undefined,
      );
      return message;
    });
  }

  #get<T>(fullRoute: RouteLike): Promise<T> {
    return this.#request({ method: Get, fullRoute });
  }

  /** Sends a request, with retries. It waits out a short rate limit, but only once. */
  async #request<T>(request: InternalRequest): Promise<T> {
    const send = async (): Promise<T> => {
      if (this.#isClosed) throw new Error('The bot has stopped');
      return (await this.#rest.request(request)) as T;
    };
    try {
      return await retry(send, RETRY_MS);
    } catch (error) {
      if (!(error instanceof RateLimitError) || error.retryAfter > LONGEST_WAIT_MS) throw error;
      await sleep(error.retryAfter + TIMER_SLACK_MS, undefined, { ref: false });
      return send();
    }
  }

  async #attempt<T>(work: () => Promise<T>): Promise<RequestResult<T>> {
    try {
      const value = await work();
      this.#outage.worked();
      return { ok: true, value };
    } catch (err) {
      const trouble = failureOf(err);
      if (isTransient(err)) this.#outage.failed({ err });
      else if (trouble === 'refused') this.#log.error({ err }, 'Discord refused a request');
      else if (err instanceof RateLimitError) {
        const { url, retryAfter: waitMs } = err;
        this.#log.warn(
          { url, waitMs },
          'Discord is rate limiting a channel or a server, so a request was put off',
        );
        return { ok: false, trouble, waitMs };
      } else if (trouble === 'unavailable' && !this.#isClosed)
        this.#log.warn({ err }, 'A request was put off');
      return { ok: false, trouble };
    }
  }
}

const hasControl = ({ components = [] }: APIMessage, customId: string): boolean =>
  components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .some((control) => 'custom_id' in control && control.custom_id === customId);
