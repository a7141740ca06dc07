import { DiscordAPIError, type Interaction, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../support/clock.ts';
import type { Logger } from '../../support/logger.ts';
import { limitAdvice } from './long-limit.ts';
import type { Outage } from './outage.ts';
import type { Notices } from './post.ts';
import { type Answerable, type Outlet, Responder } from './responder.ts';
import { hasCode, isTransient } from './retry.ts';
import { Turnstile } from './turnstile.ts';

/**
 * A resumed gateway session can send an interaction again. This many ids are remembered, so that none runs
 * twice.
 */
const REMEMBERED_INTERACTIONS = 2000;
const TWIN_WARNING_GAP_MS = 10 * MINUTE;

const TWIN =
  'Something else answered an interaction first. Another copy of the bot is probably running with this token: stop it, or reset the token';

export interface Dispatch {
  noticesFor(locale: string): Notices;
  handle(interaction: Answerable, responder: Responder): Promise<void>;
}

/** Takes each interaction to its handler once, and sees that it gets an answer whatever happens. */
export class Router {
  readonly #dispatch: Dispatch;
  readonly #log: Logger;
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });
  readonly #underWay = new Set<Promise<void>>();
  readonly #turnstile = new Turnstile();
  readonly #outlet: Outlet;
  readonly #outage: Outage;
  #warnedOfTwinAt = -Infinity;
  #blockedUntil = -Infinity;

  constructor(dispatch: Dispatch, outlet: Outlet, outage: Outage, log: Logger) {
    this.#outlet = outlet;
    this.#outage = outage;
    this.#dispatch = dispatch;
    this.#log = log;
  }

  receive(interaction: Interaction): void {
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent()) return;
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);

    const work = this.#handle(interaction).finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  /** Discord has said that it will take no answers for now. */
  get isBlocked(): boolean {
    return performance.now() < this.#blockedUntil;
  }

  /** Resolves when no answer is under way. */
  async drain(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  async #handle(interaction: Answerable): Promise<void> {
    const notices = this.#dispatch.noticesFor(interaction.locale);
    const responder = new Responder(interaction, this.#outlet, notices);
    try {
      await this.#turnstile.pass(interaction, () => this.#dispatch.handle(interaction, responder));
      this.#outage.worked();
      this.#blockedUntil = -Infinity;
    } catch (error) {
      await this.#apologise(responder, error, interaction);
    }
  }

  async #apologise(responder: Responder, err: unknown, interaction: Answerable): Promise<void> {
    const request = interaction.isMessageComponent() ? interaction.customId : interaction.commandName;
    if (hasCode(err, RESTJSONErrorCodes.UnknownInteraction)) {
      // The interaction has expired, so no apology can be sent. What it did is saved, and the next tap shows
      // it.
      return this.#log.warn({ request, err }, 'An answer came too late for Discord');
    }
    if (hasCode(err, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return this.#warnOfTwin();
    // An apology would be rate limited too, and Discord blocks an address that makes too many such requests.
    if (err instanceof RateLimitError) return this.#noteLimit(request, err);
    if (isTransient(err)) this.#outage.failed({ request, err });
    else this.#log.error({ request, err }, 'An interaction failed');
    const fromDiscord = err instanceof DiscordAPIError || isTransient(err);
    const content = responder.notices[fromDiscord ? 'undelivered' : 'fault'];
    await responder.post({ content, private: true }).catch((cause: unknown) => {
      if (!isTransient(err)) this.#log.warn({ request, err: cause }, 'The player could not be told');
    });
  }

  #noteLimit(request: string, limit: RateLimitError): void {
    this.#outage.failed({ request, limit: limitAdvice(limit) });
    // First answers have no rate limit of their own, so if one is limited, the bot's whole address is.
    if (limit.global || limit.route.endsWith('/callback'))
      this.#blockedUntil = performance.now() + limit.retryAfter;
  }

  #warnOfTwin(): void {
    if (performance.now() - this.#warnedOfTwinAt < TWIN_WARNING_GAP_MS) return;
    this.#warnedOfTwinAt = performance.now();
    this.#log.warn({}, TWIN);
  }
}
