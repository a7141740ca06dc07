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
import type { Fallbacks } from './fallback.ts';
import { FirstAnswer, PATIENCE_MS } from './first-answer.ts';
import { isBotPresent } from './origin.ts';
import type { Notices, Post } from './post.ts';
import { hasCode } from './retry.ts';
import { audience, bodyOf, hasFlag, type Message } from './wire.ts';

const { ChannelMessageWithSource, UpdateMessage } = InteractionResponseType;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

const isEphemeral = (message: APIMessage): boolean => hasFlag(message, MessageFlags.Ephemeral);

/** Answers one interaction: in a single request if that is in time, or else by acknowledging first. */
export class Responder {
  /** A handler that knows the reader's language better may replace them. */
  notices: Notices;
  readonly #interaction: Answerable;
  readonly #routes: AnswerRoutes;
  readonly #fallbacks: Fallbacks;
  readonly #first: FirstAnswer;
  readonly #timer: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(interaction: Answerable, lateMs: number, rest: REST, fallbacks: Fallbacks, notices: Notices) {
    this.notices = notices;
    this.#interaction = interaction;
    this.#routes = new AnswerRoutes(rest, interaction);
    this.#fallbacks = fallbacks;
    this.#first = new FirstAnswer(interaction, lateMs, this.#routes);
    // If this fails, so does the answer behind it, which reports the cause.
    const acknowledge = (): void => void this.acknowledge().catch(() => undefined);
    if (lateMs < PATIENCE_MS) this.#timer = setTimeout(acknowledge, PATIENCE_MS - lateMs);
    else acknowledge();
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
    const message = await this.#post(post, true);
    if (!message || isEphemeral(message) || !isBotPresent(this.#interaction)) return undefined;
    return { channel: message.channel_id, message: message.id };
  }

  /** Replaces the clicked message, or sends a new one if it is gone. */
  async update(post: Post): Promise<void> {
    if (!this.#interaction.isMessageComponent()) return this.post(post);
    try {
      await this.#deliver(post, async (data, png) => {
        if (!(await this.#first.give({ type: UpdateMessage, data, png }))) await this.#routes.edit(data, png);
      });
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      await this.post({ ...post, private: post.private || this.isPrivate });
    }
  }

  async #post(post: Post, wantsMessage: boolean): Promise<APIMessage | undefined> {
    let hasPlaceholder = false;
    const message = await this.#deliver(post, async (body, png) => {
      const data = { ...body, ...audience(post.private) };
      const sent = await this.#first.give({ type: ChannelMessageWithSource, data, png, wantsMessage });
      // What follows the answer is a courtesy, and its failure no reason to say that the answer failed.
      if (sent)
        return sent.message ?? (wantsMessage ? this.#routes.fetch().catch(() => undefined) : undefined);
      if (this.#first.state === 'thinking') {
        // A follow-up would only fill the placeholder in, so a public answer has to clear it first.
        const filled = await (post.private
          ? this.#routes.edit(body, png)
          : this.#routes.edit({ content: this.notices.oneMoment }));
        this.#first.state = 'given';
        if (post.private) return filled;
        hasPlaceholder = true;
      }
      return this.#routes.followUp(data, png);
    });
    if (hasPlaceholder) await this.#routes.delete().catch(() => undefined);
    if (message && post.needsAudience && !post.private && isEphemeral(message)) {
      await this.post({ content: this.notices.unseen, private: true }).catch(() => undefined);
    }
    return message;
  }

  async #deliver<T>(post: Post, send: (body: Message, png?: Buffer) => Promise<T>): Promise<T> {
    const granted = this.#interaction.appPermissions.bitfield;
    // With the permissions in it, so that a refusal is forgotten as soon as an admin changes them.
    const place = `${this.#interaction.channelId} ${granted}`;
    const wanted = this.#fallbacks.partsFor(place, post);
    const png = wanted.picture && post.picture ? post.picture.png() : undefined;
    return this.#inOrder(() =>
      this.#fallbacks.send(
        place,
        wanted,
        (parts) => send(bodyOf(post, parts), parts.picture ? png : undefined),
        granted,
      ),
    );
  }

  #inOrder<T>(request: () => Promise<T>): Promise<T> {
    clearTimeout(this.#timer);
    const done = this.#queue.then(request, request);
    this.#queue = done;
    return done;
  }
}
