import {
  type APIMessage,
  type BaseInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { AnswerRoutes, Callback } from './answer-routes.ts';
import { hasCode, isTransient } from './retry.ts';
import { audience, hasFlag } from './wire.ts';

const DEADLINE_MS = 3000;
/**
 * If no answer is ready by this time, the interaction is acknowledged first. The rest of the time is for the
 * upload.
 */
const PATIENCE_MS = 1500;
/**
 * An interaction's age is read from the host's clock, which may be fast. So it is taken to be at most this
 * old.
 */
const OLDEST_MS = 1250;
/**
 * An answer that has not got through by this time is abandoned for a deferral, which is small enough to be in
 * time.
 */
const LAST_CALL_MS = 2200;

const DEFER_CLICK = { type: InteractionResponseType.DeferredMessageUpdate };
/**
 * A command's deferral shows a placeholder. It is private, since the answer may be, and Discord cannot make a
 * public placeholder private later.
 */
const DEFER_COMMAND = {
  type: InteractionResponseType.DeferredChannelMessageWithSource,
  data: audience(true),
};

/**
 * A menu keeps showing its choice, which cannot be chosen again, until its message is updated. So a menu is
 * acknowledged with an update that changes nothing. That lists the message's files, since Discord is reported
 * to delete them otherwise.
 */
const resetMenu = ({ message }: MessageComponentInteraction): Callback => ({
  type: InteractionResponseType.UpdateMessage,
  data: { attachments: message.attachments.map(({ id }) => ({ id })) },
});

/** Sends an interaction's first answer, which Discord must have within three seconds. */
export class FirstAnswer {
  /** `thinking` means that a command was deferred, and that its placeholder has not been filled in yet. */
  state: 'due' | 'thinking' | 'given' = 'due';
  readonly #routes: AnswerRoutes;
  readonly #clickedId: string | undefined;
  readonly #deferral: Callback;
  readonly #createdAt: number;

  constructor(interaction: BaseInteraction, routes: AnswerRoutes) {
    this.#routes = routes;
    this.#clickedId = interaction.isMessageComponent() ? interaction.message.id : undefined;
    if (interaction.isAnySelectMenu()) this.#deferral = resetMenu(interaction);
    else this.#deferral = this.#clickedId ? DEFER_CLICK : DEFER_COMMAND;
    const age = Math.min(Math.max(Date.now() - interaction.createdTimestamp, 0), OLDEST_MS);
    this.#createdAt = performance.now() - age;
  }

  /** This is how much longer the bot may wait for an answer before it defers. */
  get patienceMs(): number {
    return this.#timeUntil(PATIENCE_MS);
  }

  /**
   * Tries to send this as the first answer. If it returns nothing, the caller must use an edit or a
   * follow-up.
   */
  async give(callback: Callback): Promise<{ message?: APIMessage } | undefined> {
    if (this.state !== 'due') return undefined;
    const left = Math.max(this.#timeUntil(LAST_CALL_MS), LAST_CALL_MS - PATIENCE_MS);
    try {
      const message = await this.#routes.callBack(callback, left, left);
      this.state = 'given';
      if (message === 'used-up') return undefined;
      return message === 'earlier' ? {} : { message };
    } catch (error) {
      if (!isTransient(error)) throw error;
      return (await this.defer()) === 'earlier' ? this.#findAnswer() : undefined;
    }
  }

  async defer(): Promise<'earlier' | undefined> {
    const send = (callback: Callback) =>
      this.#routes.callBack(callback, this.#timeUntil(DEADLINE_MS), DEADLINE_MS);
    const outcome = await send(this.#deferral).catch((error: unknown) => {
      // A menu's reset is refused if another tap has since replaced the picture that it lists.
      if (this.#deferral.data?.attachments && hasCode(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType))
        return send(DEFER_CLICK);
      throw error;
    });
    this.state = this.#clickedId || outcome === 'used-up' ? 'given' : 'thinking';
    return outcome === 'earlier' ? outcome : undefined;
  }

  /**
   * Discord took a request that seemed to fail, which was either the answer or the deferral. This fetches the
   * message to find out: it was the answer only if the message is new and is no placeholder.
   */
  async #findAnswer(): Promise<{ message: APIMessage } | undefined> {
    const message = await this.#routes.fetch();
    if (message.id === this.#clickedId || hasFlag(message, MessageFlags.Loading)) return undefined;
    this.state = 'given';
    return { message };
  }

  #timeUntil(ageMs: number): number {
    return this.#createdAt + ageMs - performance.now();
  }
}
