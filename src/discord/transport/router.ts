import { DiscordAPIError, HTTPError, type Interaction, RESTJSONErrorCodes } from 'discord.js';
import type { Logger } from '../../support/logger.ts';
import { note } from './post.ts';
import { type Answerable, hasCode, Responder } from './responder.ts';

/** Enough to cover what a resumed gateway session could send twice. */
const REMEMBERED_INTERACTIONS = 2000;

const UNDELIVERED = note(
  'Discord did not accept my answer, but what you did is saved. Tap again, or use `/scorpion resume`.',
);
const FAULT = note('Something went wrong on my side. Try again, or use `/scorpion resume`.');

export type Dispatch = (interaction: Answerable, responder: Responder) => Promise<void>;

/** Takes each interaction to its handler once, and sees that it gets an answer whatever happens. */
export class Router {
  readonly #dispatch: Dispatch;
  readonly #log: Logger;
  readonly #seen = new Set<string>();
  readonly #underWay = new Set<Promise<void>>();

  constructor(dispatch: Dispatch, log: Logger) {
    this.#dispatch = dispatch;
    this.#log = log;
  }

  receive(interaction: Interaction): void {
    if (!interaction.isChatInputCommand() && !interaction.isMessageComponent()) return;
    if (this.#seen.has(interaction.id)) return;
    this.#seen.add(interaction.id);
    if (this.#seen.size > REMEMBERED_INTERACTIONS) this.#seen.delete(this.#seen.values().next().value ?? '');

    const work = this.#handle(interaction).finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  /** Resolves when the answers now under way are finished. */
  async drain(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #handle(interaction: Answerable): Promise<void> {
    const responder = new Responder(interaction);
    try {
      await this.#dispatch(interaction, responder);
    } catch (error) {
      await this.#apologise(responder, error, interaction);
    }
  }

  async #apologise(responder: Responder, err: unknown, interaction: Answerable): Promise<void> {
    const request = interaction.isMessageComponent() ? interaction.customId : interaction.commandName;
    if (hasCode(err, RESTJSONErrorCodes.UnknownInteraction)) {
      // Its token is dead. What was done is saved, and the player's next click shows it.
      return this.#log.warn({ request, err }, 'An answer came too late for Discord');
    }
    this.#log.error({ request, err }, 'An interaction failed');
    const fromDiscord = err instanceof DiscordAPIError || err instanceof HTTPError;
    await responder
      .post(fromDiscord ? UNDELIVERED : FAULT)
      .catch((cause: unknown) => this.#log.warn({ request, err: cause }, 'The player could not be told'));
  }
}
