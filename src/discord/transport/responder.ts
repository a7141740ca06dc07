import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIMessage,
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
} from 'discord.js';
import { AnswerRoutes } from './answer-routes.ts';
import type { Easel, Purpose } from './easel.ts';
import type { Fallbacks } from './fallback.ts';
import { FirstAnswer } from './first-answer.ts';
import { NewMessages } from './new-messages.ts';
import { isBotPresent } from './origin.ts';
import type { Notices, Post, Upload } from './post.ts';
import { hasCode } from './retry.ts';
import type { Showings } from './showings.ts';
import type { Updates } from './updates.ts';
import { bodyOf, hasFlag, type Message, UPLOADED } from './wire.ts';

const { UpdateMessage } = InteractionResponseType;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** The answers to all interactions share these. */
export interface Outlet {
  readonly rest: REST;
  readonly fallbacks: Fallbacks;
  readonly updates: Updates;
  readonly showings: Showings;
  readonly easel: Easel;
}

type Send = (body: Message, file?: Upload) => Promise<APIMessage | undefined>;

interface Urgency {
  readonly purpose: Purpose;
  /**
   * The picture is drawn however long the queue is, since the bot will assume that the message has it, and
   * would never add it later.
   */
  readonly needsPicture: boolean;
}

const isEphemeral = (message: APIMessage): boolean => hasFlag(message, MessageFlags.Ephemeral);

/** Answers one interaction: in a single request if that is in time, or else by acknowledging first. */
export class Responder {
  /**
   * These start in the language of the player's Discord app. They are replaced once the player's own setting
   * is read.
   */
  notices: Notices;
  /** An answer has shown a post that has a subject, which means an open game. */
  hasShownSubject = false;
  readonly showings: Showings;
  readonly #interaction: Answerable;
  readonly #routes: AnswerRoutes;
  readonly #fallbacks: Fallbacks;
  readonly #updates: Updates;
  readonly #easel: Easel;
  readonly #first: FirstAnswer;
  readonly #newMessages: NewMessages;
  readonly #timer: NodeJS.Timeout;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    interaction: Answerable,
    { rest, fallbacks, updates, showings, easel }: Outlet,
    notices: Notices,
  ) {
    this.notices = notices;
    this.showings = showings;
    this.#interaction = interaction;
    this.#routes = new AnswerRoutes(rest, interaction);
    this.#fallbacks = fallbacks;
    this.#updates = updates;
    this.#easel = easel;
    this.#first = new FirstAnswer(interaction, this.#routes);
    this.#newMessages = new NewMessages(this.#routes, this.#first);
    // If the acknowledgement fails, the answer that follows it fails too, and reports the cause.
    const acknowledge = (): void => void this.acknowledge().catch(() => undefined);
    this.#timer = setTimeout(acknowledge, this.#first.patienceMs);
  }

  /** Says whether the tapped message is one that only the player sees. */
  get isPrivate(): boolean {
    return (
      this.#interaction.isMessageComponent() && this.#interaction.message.flags.has(MessageFlags.Ephemeral)
    );
  }

  acknowledge(): Promise<void> {
    return this.#inOrder(async () => {
      if (this.#first.state === 'due') await this.#first.defer();
    });
  }

  /** Sends a new message. */
  async post(post: Post): Promise<void> {
    await this.#post(post, !!post.needsAudience && !isBotPresent(this.#interaction));
  }

  /** Sends a new message, and says where it is if the bot can edit it there later. */
  async postAndLocate(post: Post): Promise<{ channel: string; message: string } | undefined> {
    const message = await this.#post(post, true, true);
    if (!message || isEphemeral(message) || !isBotPresent(this.#interaction)) return undefined;
    return { channel: message.channel_id, message: message.id };
  }

  /**
   * Replaces the tapped message, or sends a new one if it is gone. If updates overlap, the one that was
   * called last wins.
   */
  async update(post: Post): Promise<void> {
    if (!this.#interaction.isMessageComponent()) return this.post(post);
    const clicked = this.#interaction.message.id;
    const replace: Send = async (data, file) => {
      const sent = await this.#first.give({ type: UpdateMessage, data, file });
      return sent ? sent.message : this.#routes.edit(data, file);
    };
    try {
      await this.#updates.show(clicked, post, (newest) =>
        this.#deliver(newest, replace, { purpose: 'update', needsPicture: newest !== post }),
      );
      // If another tap's answer carried this post, this tap has had no answer yet, and Discord still needs
      // one.
      await this.acknowledge();
      this.#noteSubject(post);
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      await this.post({ ...post, private: post.private || this.isPrivate });
    }
  }

  async #post(post: Post, wantsMessage: boolean, needsPicture = false): Promise<APIMessage | undefined> {
    // A menu is reset first, so that the same option can be chosen again. If that fails, the message goes as
    // the first answer.
    if (this.#interaction.isAnySelectMenu()) await this.acknowledge().catch(() => undefined);
    const send: Send = (data, file) =>
      this.#newMessages.send(post, { data, file, wantsMessage }, this.notices.oneMoment);
    const message = await this.#deliver(post, send, { purpose: 'answer', needsPicture });
    this.#noteSubject(post, message?.id);
    if (message && post.needsAudience && !post.private && isEphemeral(message)) {
      await this.post({ content: this.notices.unseen, private: true }).catch(() => undefined);
    }
    return message;
  }

  #noteSubject({ subject }: Post, message?: string): void {
    if (!subject) return;
    this.showings.note(subject, this.#routes, message);
    this.hasShownSubject = true;
  }

  async #deliver(
    post: Post,
    send: Send,
    { purpose, needsPicture }: Urgency,
  ): Promise<APIMessage | undefined> {
    const { channelId, appPermissions } = this.#interaction;
    // The key includes the bot's permissions, so that a refused picture is tried again as soon as an admin
    // changes them.
    const target = `${channelId} ${appPermissions.bitfield}`;
    const picture = this.#fallbacks.allowsPicture(target) ? post.picture : undefined;
    const isDrawn = !!picture && (needsPicture || this.#easel.hasRoomFor(picture, purpose));
    const drawing = isDrawn ? this.#easel.draw(picture, purpose) : undefined;
    return this.#inOrder(async () => {
      const file = drawing instanceof Promise ? await this.#outwait(drawing) : drawing;
      return this.#fallbacks.send(target, file, (upload) => send(bodyOf(post, upload && UPLOADED), upload));
    });
  }

  /**
   * Waits for a picture, and defers if it takes too long. The usual timer cannot do that, since its deferral
   * would queue behind the answer that is waiting here.
   */
  async #outwait(drawing: Promise<Upload>): Promise<Upload> {
    const patience = sleep(Math.max(0, this.#first.patienceMs), undefined, { ref: false });
    if (!(await Promise.race([drawing, patience])) && this.#first.state === 'due') await this.#first.defer();
    return drawing;
  }

  #inOrder<T>(request: () => Promise<T>): Promise<T> {
    clearTimeout(this.#timer);
    const done = this.#queue.then(request, request);
    this.#queue = done;
    return done;
  }
}
