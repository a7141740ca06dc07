import {
  type ChatInputCommandInteraction,
  DiscordAPIError,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { pngOf } from './picture.ts';
import type { Post } from './post.ts';
import { audience, bodyOf, type Message, requestOf } from './wire.ts';

const { ChannelMessageWithSource, DeferredChannelMessageWithSource, DeferredMessageUpdate, UpdateMessage } =
  InteractionResponseType;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** Half of Discord's three seconds; the rest is for the upload. */
const PATIENCE_MS = 1500;

export const hasCode = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

/** Answers one interaction: in a single request if that is in time, or else by acknowledging first. */
export class Responder {
  readonly #interaction: Answerable;
  readonly #timer: NodeJS.Timeout | undefined;
  /** `thinking`: a private placeholder stands in for a command's answer. */
  #state: 'due' | 'thinking' | 'acknowledged' = 'due';
  #queue: Promise<unknown> = Promise.resolve();

  constructor(interaction: Answerable) {
    this.#interaction = interaction;
    // Discord's deadline runs on the wall clock, from the moment in the interaction's id.
    const left = PATIENCE_MS - Math.max(0, Date.now() - interaction.createdTimestamp);
    // If this fails, so does the answer behind it, which reports the cause.
    const acknowledge = (): void => void this.acknowledge().catch(() => undefined);
    if (left > 0) this.#timer = setTimeout(acknowledge, left);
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
      if (this.#state !== 'due') return;
      if (this.#interaction.isMessageComponent()) return this.#callBack(DeferredMessageUpdate);
      // Privately, since what follows may be private and a placeholder's audience cannot change.
      await this.#callBack(DeferredChannelMessageWithSource, audience(true));
      this.#state = 'thinking';
    });
  }

  /** Sends a new message. */
  post(post: Post): Promise<void> {
    return this.#deliver(post, async (body, png) => {
      const message = { ...body, ...audience(post.private) };
      if (this.#state === 'due') return this.#callBack(ChannelMessageWithSource, message, png);
      if (this.#state === 'acknowledged') return this.#followUp(message, png);

      // A follow-up would only fill the placeholder in, so a public answer has to clear it first.
      await (post.private ? this.#edit(body, png) : this.#edit({ content: 'One moment…' }));
      this.#state = 'acknowledged';
      if (post.private) return;
      await this.#followUp(message, png);
      // The answer has arrived, and a placeholder that stays is no reason to say otherwise.
      await this.#interaction.webhook.deleteMessage('@original').catch(() => undefined);
    });
  }

  /** Replaces the clicked message, or sends a new one if it is gone. */
  async update(post: Post): Promise<void> {
    if (!this.#interaction.isMessageComponent()) return this.post(post);
    try {
      await this.#deliver(post, (body, png) =>
        this.#state === 'due' ? this.#callBack(UpdateMessage, body, png) : this.#edit(body, png),
      );
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      await this.post({ ...post, private: post.private || this.isPrivate });
    }
  }

  async #deliver(post: Post, send: (body: Message, png?: Buffer) => Promise<void>): Promise<void> {
    const canAttach = this.#interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
    // Before taking a turn, so that a wait for the picture is acknowledged like any other.
    const png = canAttach && post.picture ? await pngOf(post.picture) : undefined;
    await this.#inOrder(async () => {
      try {
        await send(bodyOf(post, png), png);
      } catch (error) {
        if (!png || !hasCode(error, RESTJSONErrorCodes.MissingPermissions)) throw error;
        await send(bodyOf(post));
      }
    });
  }

  #inOrder(request: () => Promise<void>): Promise<void> {
    clearTimeout(this.#timer);
    const done = this.#queue.then(request, request);
    this.#queue = done;
    return done;
  }

  async #callBack(type: InteractionResponseType, data?: Message, png?: Buffer): Promise<void> {
    const { client, id, token } = this.#interaction;
    try {
      await client.rest.post(Routes.interactionCallback(id, token), requestOf({ type, data }, png));
    } catch (error) {
      // The library repeats a request after a 500, which Discord may have carried out all the same.
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
    this.#state = 'acknowledged';
  }

  async #edit(body: Message, png?: Buffer): Promise<void> {
    const { client, applicationId, token } = this.#interaction;
    await client.rest.patch(Routes.webhookMessage(applicationId, token), requestOf(body, png));
  }

  async #followUp(body: Message, png?: Buffer): Promise<void> {
    const { client, applicationId, token } = this.#interaction;
    await client.rest.post(Routes.webhook(applicationId, token), requestOf(body, png));
  }
}
