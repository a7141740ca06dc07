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

/** The new messages of one interaction. Each is its first answer, fills in a placeholder, or is a follow-up. */
export class NewMessages {
  readonly #routes: AnswerRoutes;
  readonly #first: FirstAnswer;
  /** A private message that stands in for the next. */
  #placeholder: string | undefined;

  constructor(routes: AnswerRoutes, first: FirstAnswer) {
    this.#routes = routes;
    this.#first = first;
  }

  async send(post: Post, sending: Sending, oneMoment: string): Promise<APIMessage | undefined> {
    const message = await this.#send(post, sending, oneMoment);
    // Tidying up is a courtesy, and its failure no reason to say that the answer failed.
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
      // A follow-up would only fill in Discord's own placeholder, which is private, so that is filled first.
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
