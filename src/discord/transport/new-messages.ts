import { type APIMessage, InteractionResponseType, RESTJSONErrorCodes } from 'discord.js';
import type { AnswerRoutes } from './answer-routes.ts';
import type { FirstAnswer } from './first-answer.ts';
import type { Post, Upload } from './post.ts';
import { hasCode } from './retry.ts';
import { audience, type Message } from './wire.ts';

const FIRST_ANSWER = '@original';

interface Sending {
  readonly data: Message;
  readonly file?: Upload;
  readonly wantsMessage: boolean;
}

/**
 * Sends the new messages of one interaction. Each goes as its first answer, fills in a placeholder, or is a
 * follow-up.
 */
export class NewMessages {
  readonly #routes: AnswerRoutes;
  readonly #first: FirstAnswer;
  /** This is the id of a private message, such as "One moment", that the next new message replaces. */
  #placeholder: string | undefined;

  constructor(routes: AnswerRoutes, first: FirstAnswer) {
    this.#routes = routes;
    this.#first = first;
  }

  async send(post: Post, sending: Sending, oneMoment: string): Promise<APIMessage | undefined> {
    const message = await this.#send(post, sending, oneMoment);
    // A public message cannot fill a private placeholder, so that is deleted. If this fails, the answer has
    // still arrived, and no error is reported.
    if (this.#placeholder && !post.private)
      await this.#routes.delete(this.#placeholder).catch(() => undefined);
    this.#placeholder = post.provisional ? (message?.id ?? FIRST_ANSWER) : undefined;
    return message;
  }

  async #send(post: Post, sending: Sending, oneMoment: string): Promise<APIMessage | undefined> {
    const { file, wantsMessage } = sending;
    const data = { ...sending.data, ...audience(post.private) };
    const type = InteractionResponseType.ChannelMessageWithSource;
    const sent = await this.#first.give({ type, data, file, wantsMessage });
    if (sent) return sent.message ?? (wantsMessage ? this.#routes.fetch().catch(() => undefined) : undefined);

    if (this.#first.state === 'thinking') {
      this.#placeholder = FIRST_ANSWER;
      // Discord would put the first follow-up into its placeholder, which is private. So before a public
      // post, the placeholder is filled with "One moment".
      if (!post.private) await this.#routes.edit({ content: oneMoment });
      this.#first.state = 'given';
    }
    return (post.private && (await this.#fillIn(sending))) || this.#routes.followUp(data, file);
  }

  async #fillIn({ data, file }: Sending): Promise<APIMessage | undefined> {
    if (!this.#placeholder) return undefined;
    return this.#routes.edit(data, file, this.#placeholder).catch((error: unknown) => {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return undefined;
      throw error;
    });
  }
}
