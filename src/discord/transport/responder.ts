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

/** What all answers share. */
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
  /** The bot will take the message to have its picture, and so would never add it later. */
  readonly needsPicture: boolean;
}

const isEphemeral = (message: APIMessage): boolean => hasFlag(message, MessageFlags.Ephemeral);

/** Answers one interaction: in a single request if that is in time, or else by acknowledging first. */
export class Responder {
  /** A handler that knows the reader's language better may replace them. */
  notices: Notices;
  /** Whether an answer has shown a post with a subject, such as an open game. */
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
    // If this fails, so does the answer behind it, which reports the cause.
    const acknowledge = (): void => void this.acknowledge().catch(() => undefined);
    this.#timer = setTimeout(acknowledge, this.#first.patienceMs);
  }

  /** Whether the clicked message is one that only the player sees. */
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

  /** Replaces the clicked message, or sends a new one if it is gone. Of overlapping updates, the last called wins. */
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
      // Still due if another click's answer carried this post.
      await this.acknowledge();
      this.#noteSubject(post);
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      await this.post({ ...post, private: post.private || this.isPrivate });
    }
  }

  async #post(post: Post, wantsMessage: boolean, needsPicture = false): Promise<APIMessage | undefined> {
    // If the menu cannot be reset, the message goes as the first answer.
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
    // The permissions are part of it, so that a refusal is forgotten as soon as an admin changes them.
    const target = `${channelId} ${appPermissions.bitfield}`;
    const picture = this.#fallbacks.allowsPicture(target) ? post.picture : undefined;
    const isDrawn = !!picture && (needsPicture || this.#easel.hasRoomFor(picture, purpose));
    const drawing = isDrawn ? this.#easel.draw(picture, purpose) : undefined;
    return this.#inOrder(async () => {
      const file = drawing instanceof Promise ? await this.#outwait(drawing) : drawing;
      return this.#fallbacks.send(target, file, (upload) => send(bodyOf(post, upload && UPLOADED), upload));
    });
  }

  /** A slow picture keeps its place in the order of answers, so the deferral cannot queue behind it. */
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
