import {
  type APIMessage,
  type BaseInteraction,
  DiscordAPIError,
  type InteractionResponseType,
  type InternalRequest,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  RequestMethod,
  Routes,
} from 'discord.js';
import { SECOND } from '../../support/clock.ts';
import type { Upload } from './post.ts';
import { hasCode, isTransient, retry, wasNeverSent } from './retry.ts';
import { type Message, requestOf } from './wire.ts';

/**
 * A request after the first answer is retried for this long. It has no deadline, but a player is still
 * waiting.
 */
const LATER_RETRY_MS = 5 * SECOND;

export interface Callback {
  readonly type: InteractionResponseType;
  readonly data?: Message;
  readonly file?: Upload;
  /** Asks Discord to send back the message that it made, which costs both sides a little. */
  readonly wantsMessage?: boolean;
}

/**
 * Makes the requests that an interaction's token allows. One is retried only if that cannot post a message
 * twice.
 */
export class AnswerRoutes {
  readonly #rest: REST;
  readonly #interaction: Pick<BaseInteraction, 'id' | 'token' | 'applicationId'>;
  /** An earlier callback failed on the way, so Discord may or may not have carried it out. */
  #isInDoubt = false;
  /**
   * Discord refused an earlier callback, and may have counted it as the interaction's one answer all the
   * same.
   */
  #wasRefused = false;

  constructor(rest: REST, { id, token, applicationId }: BaseInteraction) {
    this.#rest = rest;
    this.#interaction = { id, token, applicationId };
  }

  /**
   * Sends the first answer. Discord takes only one, so it is safe to retry. No try begins after `withinMs`,
   * and one that is still under way after `abortMs` is abandoned. The result is `earlier` if Discord had
   * already taken a try that seemed to fail, and `used-up` if it counts one that it refused.
   */
  async callBack(
    callback: Callback,
    withinMs: number,
    abortMs: number,
  ): Promise<APIMessage | 'earlier' | 'used-up' | undefined> {
    const { type, data, file, wantsMessage } = callback;
    const { id, token } = this.#interaction;
    const abandon = new AbortController();
    const timer = setTimeout(() => abandon.abort(), abortMs);
    const request = {
      method: RequestMethod.Post,
      fullRoute: Routes.interactionCallback(id, token),
      query: wantsMessage ? new URLSearchParams({ with_response: 'true' }) : undefined,
      signal: abandon.signal,
      ...requestOf({ type, data }, file),
    };
    const mayRepeat = (error: unknown): boolean => {
      this.#isInDoubt ||= isTransient(error);
      return isTransient(error);
    };
    try {
      const send = (): Promise<Partial<RESTPostAPIInteractionCallbackWithResponseResult>> =>
        this.#send(request);
      return (await retry(send, withinMs, mayRepeat)).resource?.message;
    } catch (error) {
      const isSecond = hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);
      if (isSecond && this.#isInDoubt) return 'earlier';
      if (isSecond && this.#wasRefused) return 'used-up';
      this.#wasRefused ||= error instanceof DiscordAPIError && !isSecond;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Edits the tapped message or the first answer, unless `message` names another that this interaction sent.
   */
  edit(body: Message, file?: Upload, message?: string): Promise<APIMessage> {
    return this.#toMessage(RequestMethod.Patch, requestOf(body, file), message);
  }

  fetch(): Promise<APIMessage> {
    return this.#toMessage(RequestMethod.Get);
  }

  async delete(message: string): Promise<void> {
    await this.#toMessage(RequestMethod.Delete, undefined, message);
  }

  /**
   * A follow-up takes no nonce, so a retry could post it twice. It is retried only if it cannot have arrived.
   */
  followUp(body: Message, file?: Upload): Promise<APIMessage> {
    const { applicationId, token } = this.#interaction;
    const fullRoute = Routes.webhook(applicationId, token);
    const request = { ...requestOf(body, file), method: RequestMethod.Post, fullRoute };
    return retry(() => this.#send(request), LATER_RETRY_MS, wasNeverSent);
  }

  #toMessage(method: RequestMethod, data?: object, message?: string): Promise<APIMessage> {
    const { applicationId, token } = this.#interaction;
    const fullRoute = Routes.webhookMessage(applicationId, token, message);
    return retry(() => this.#send({ ...data, method, fullRoute }), LATER_RETRY_MS);
  }

  #send<T>(request: InternalRequest): Promise<T> {
    return this.#rest.request({ ...request, auth: false }) as Promise<T>;
  }
}
