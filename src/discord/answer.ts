import {
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Post } from './post.ts';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction;

/** Half of Discord's three seconds; the rest is for the upload. */
const PATIENCE_MS = 1500;

export const hasCode = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

function optionsOf(
  { content, embed, picture, rows = [], ping }: Post,
  canAttach: boolean,
): BaseMessageOptions {
  const fallback =
    picture && !canAttach ? `\n${picture.text()}\n-# No picture: I may not attach files here.` : '';
  const options = {
    content: (content ?? '') + fallback,
    embeds: embed ? [embed] : [],
    components: rows,
    allowedMentions: { parse: [], users: ping ? [ping] : [] },
    files:
      picture && canAttach
        ? [{ attachment: picture.draw(), name: 'board.png', description: picture.alt }]
        : [],
    // The list of what to keep: left out, an edit would put the new image beside the old one.
    attachments: [],
  };
  return options;
}

/** Answers one interaction: in a single request if that is in time, or else by acknowledging first. */
export class Answer {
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
    const interaction = this.#interaction;
    return this.#inOrder(async () => {
      if (this.#state !== 'due') return;
      if (interaction.isMessageComponent()) return this.#first(interaction.deferUpdate());
      // Privately, since what follows may be private and a placeholder's audience cannot change.
      await this.#first(interaction.deferReply({ flags: MessageFlags.Ephemeral }));
      this.#state = 'thinking';
    });
  }

  /** Sends a new message. */
  post(post: Post): Promise<void> {
    const interaction = this.#interaction;
    const flags = post.private ? MessageFlags.Ephemeral : undefined;
    return this.#deliver(post, async (options) => {
      if (this.#state === 'due') return this.#first(interaction.reply({ ...options, flags }));
      const { webhook } = interaction;
      if (this.#state === 'acknowledged') return void (await webhook.send({ ...options, flags }));

      // A follow-up would only fill the placeholder in, so a public answer has to clear it first.
      await webhook.editMessage('@original', post.private ? options : 'One moment…');
      this.#state = 'acknowledged';
      if (post.private) return;
      await webhook.send(options);
      // The answer has arrived, and a placeholder that stays is no reason to say otherwise.
      await webhook.deleteMessage('@original').catch(() => undefined);
    });
  }

  /** Replaces the clicked message, or sends a new one if it is gone. */
  async update(post: Post): Promise<void> {
    const interaction = this.#interaction;
    if (!interaction.isMessageComponent()) return this.post(post);
    try {
      await this.#deliver(post, async (options) => {
        if (this.#state === 'due') await this.#first(interaction.update(options));
        else await interaction.webhook.editMessage('@original', options);
      });
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      await this.post({ ...post, private: post.private || this.isPrivate });
    }
  }

  #inOrder(request: () => Promise<void>): Promise<void> {
    clearTimeout(this.#timer);
    const done = this.#queue.then(request, request);
    this.#queue = done;
    return done;
  }

  async #first(callback: Promise<unknown>): Promise<void> {
    try {
      await callback;
    } catch (error) {
      // The library repeats a request after a 500, which Discord may have carried out all the same.
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
    this.#state = 'acknowledged';
  }

  #deliver(post: Post, send: (options: BaseMessageOptions) => Promise<void>): Promise<void> {
    const canAttach = this.#interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
    return this.#inOrder(async () => {
      try {
        await send(optionsOf(post, canAttach));
      } catch (error) {
        if (!canAttach || !post.picture || !hasCode(error, RESTJSONErrorCodes.MissingPermissions))
          throw error;
        await send(optionsOf(post, false));
      }
    });
  }
}
