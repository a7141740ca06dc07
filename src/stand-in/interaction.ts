import { randomUUID } from 'node:crypto';
import { type Clock, MINUTE } from '../support/clock.ts';
import { ApiError, validate } from './api-error.ts';
import { blankMessage, compose, type Draft } from './compose.ts';
import { CALLBACK, callbackBody, messageBody } from './message-schema.ts';
import type { MessageStore } from './message-store.ts';
import { EPHEMERAL, type Message, type OptionValues, type Outcome, PERMISSION, snowflake } from './model.ts';
import type { Input } from './payloads.ts';
import type { RequestBody } from './request-body.ts';
import type { Sender } from './servers.ts';

const TOKEN_LIFE = 15 * MINUTE;
const USER_INSTALL_FOLLOW_UPS = 5;
const ORIGINAL = '@original';

export interface Surroundings {
  store: MessageStore;
  clock: Clock;
  deadlineMs: number;
  deferralWaitMs: number;
  updatesKeepFiles: boolean;
}

/** One command or click, and all that the bot may do with its token. */
export class Interaction {
  readonly id: string;
  readonly token: string;
  readonly #world: Surroundings;
  readonly #actor: Sender;
  readonly #command?: string;
  readonly #options?: OptionValues;
  readonly #createdAt: number;
  readonly #followUps: string[] = [];
  /** The clicked message, until a reply takes its place. */
  #originalId?: string;
  #state: 'waiting' | 'failed' | number = 'waiting';
  #timer?: NodeJS.Timeout;
  #report?: (outcome: Outcome) => void;

  constructor(world: Surroundings, actor: Sender, input: Input, report: (outcome: Outcome) => void) {
    const { lagMs = 0 } = actor;
    this.#createdAt = world.clock() - lagMs;
    this.id = snowflake(this.#createdAt);
    this.token = Buffer.from(`interaction:${this.id}:${randomUUID()}`).toString('base64url');
    this.#world = world;
    this.#actor = actor;
    this.#command = input.command;
    this.#options = input.options;
    this.#originalId = input.message?.id;
    this.#report = report;
    this.#settleAfter(world.deadlineMs - lagMs);
  }

  /** A refused answer leaves the interaction open for another, unless the server is set to use it up. */
  acknowledge(body: RequestBody): { type: number; message?: Message } {
    try {
      return this.#callBack(body);
    } catch (error) {
      if (this.#state === 'waiting' && this.#actor.server?.refusalsUseUp) this.#state = CALLBACK.deferUpdate;
      throw error;
    }
  }

  #callBack({ json, uploads }: RequestBody): { type: number; message?: Message } {
    if (typeof this.#state === 'number') throw new ApiError('acknowledged');
    if (this.#state === 'failed' || this.#age() >= this.#world.deadlineMs) {
      throw new ApiError('unknownInteraction');
    }
    const { type, data = {} } = validate(callbackBody, json);
    const draft = { body: data, uploads };
    const replies = type === CALLBACK.reply || type === CALLBACK.deferReply;
    if (this.#command && !replies) throw new ApiError('invalidBody', `Type ${type} is for components only`);

    let message: Message | undefined;
    if (type === CALLBACK.reply) message = this.#write(this.#blank(draft, this.#options), draft);
    if (type === CALLBACK.update) message = this.#update(draft);
    if (type === CALLBACK.deferReply) message = this.#world.store.save(this.#blank(draft, this.#options));
    if (replies) this.#originalId = message?.id;
    this.#state = type;
    // An update that only lists the files to keep resets the message's menus, so the answer is still to come.
    const isBare =
      type === CALLBACK.update &&
      uploads.length === 0 &&
      Object.keys(data).every((key) => key === 'attachments');
    if (message && !message.thinking && !isBare) this.settle(message);
    else this.#settleAfter(this.#world.deferralWaitMs);
    return { type, message };
  }

  followUp({ json, uploads }: RequestBody): Message {
    this.#checkToken();
    const draft = { body: validate(messageBody, json), uploads };
    const original = this.#world.store.get(this.#originalId ?? '');
    // Discord turns the first follow-up to a deferred reply into an edit of it, and ignores its flags.
    const fillsIn = original?.thinking;
    if (this.#actor.userInstall && this.#followUps.length >= USER_INSTALL_FOLLOW_UPS) {
      throw new ApiError('tooManyFollowUps');
    }
    const message = this.#write(fillsIn ? original : this.#blank(draft), draft);
    this.#followUps.push(message.id);
    this.settle(message);
    return message;
  }

  fetch(target: string): Message {
    this.#checkToken();
    return this.#find(target);
  }

  edit(target: string, { json, uploads }: RequestBody): Message {
    const message = this.#write(this.fetch(target), { body: validate(messageBody, json), uploads });
    this.settle(message);
    return message;
  }

  delete(target: string): void {
    this.#world.store.delete(this.fetch(target).id);
    this.settle();
  }

  /** Tells the sender how things stand, unless they have been told. */
  settle(message?: Message): void {
    clearTimeout(this.#timer);
    if (this.#state === 'waiting') this.#state = 'failed';
    const callback = this.#state;
    this.#report?.(callback === 'failed' ? { failed: true } : { failed: false, callback, message });
    // The token lives on, and must not keep the outcome's image alive through its promise.
    this.#report = this.#timer = undefined;
  }

  #settleAfter(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(), Math.max(delay, 0));
  }

  #age(): number {
    return this.#world.clock() - this.#createdAt;
  }

  #checkToken(): void {
    if (typeof this.#state !== 'number') throw new ApiError('unknownWebhook');
    if (this.#age() > TOKEN_LIFE) throw new ApiError('expiredToken');
  }

  #find(target: string): Message {
    const id = target === ORIGINAL ? this.#originalId : target;
    const reachable = id && (id === this.#originalId || this.#followUps.includes(id));
    const message = reachable && this.#world.store.get(id);
    if (!message) throw new ApiError('unknownMessage');
    return message;
  }

  #update(draft: Draft): Message {
    const old = this.#find(ORIGINAL);
    const dropsFiles = draft.body.attachments === undefined && !this.#world.updatesKeepFiles;
    return this.#write(dropsFiles ? { ...old, attachments: [] } : old, draft);
  }

  #write(old: Message, draft: Draft): Message {
    return this.#world.store.save(compose(old, draft, this.#actor));
  }

  #blank({ body }: Draft, options?: OptionValues): Message {
    const { user, channelId, guildId, userInstall, permissions = PERMISSION.member } = this.#actor;
    const toPost = PERMISSION.useExternalApps | PERMISSION.sendMessages;
    const isForcedPrivate = guildId && userInstall && (permissions & toPost) !== toPost;
    return {
      ...blankMessage(channelId, this.#world.clock()),
      visibleTo: isForcedPrivate || (body.flags ?? 0) & EPHEMERAL ? user.id : undefined,
      cause: { user, command: this.#command, options },
    };
  }
}
