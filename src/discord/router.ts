import {
  DiscordAPIError,
  HTTPError,
  type Interaction,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Services } from '../play/context.ts';
import { DMS } from '../play/records.ts';
import { reasonFor, StaleClick } from '../play/refusal.ts';
import type { Logger } from '../support/logger.ts';
import { Answer, type Answerable, hasCode } from './answer.ts';
import type { Call, Command } from './call.ts';
import { runControl } from './controls/index.ts';
import { parseControl } from './custom-id.ts';
import { staleBoard } from './messages/board.ts';
import { FAULT, refusalNote, UNDELIVERED, UNKNOWN_CONTROL } from './messages/refusals.ts';
import { displayName } from './names.ts';

/** Enough to cover what a resumed gateway session could send twice. */
const REMEMBERED_INTERACTIONS = 2000;

/** Takes each interaction to its handler, and sees that it gets an answer whatever happens. */
export class Router {
  readonly #commands: readonly Command[];
  readonly #services: Services;
  readonly #log: Logger;
  readonly #seen = new Set<string>();
  readonly #underWay = new Set<Promise<void>>();

  constructor(commands: readonly Command[], services: Services, log: Logger) {
    this.#commands = commands;
    this.#services = services;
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
    const { user, member, guildId, memberPermissions } = interaction;
    const call: Call = {
      visit: { ...this.#services, player: user.id, name: displayName(user, member), place: guildId ?? DMS },
      answer: new Answer(interaction),
      isAdmin: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    };
    try {
      await this.#dispatch(call, interaction).catch((error: unknown) => this.#explain(call, error));
    } catch (error) {
      await this.#apologise(call, error, interaction);
    }
  }

  async #dispatch(call: Call, interaction: Answerable): Promise<void> {
    call.visit.limits.spend(call.visit.player, 'clicks');
    if (interaction.isMessageComponent()) {
      const control = parseControl(
        interaction.customId,
        interaction.isStringSelectMenu() ? interaction.values : [],
      );
      return control ? runControl(call, control) : call.answer.post(UNKNOWN_CONTROL);
    }
    const subcommand = this.#commands
      .find(({ data }) => data.name === interaction.commandName)
      ?.subcommands.find(({ data }) => data.name === interaction.options.getSubcommand(false));
    return subcommand ? subcommand.run(call, interaction.options) : call.answer.post(UNKNOWN_CONTROL);
  }

  /** Answers for the failures that are part of play, and passes on the rest. */
  #explain({ visit, answer }: Call, error: unknown): Promise<void> {
    if (error instanceof StaleClick) return answer.update(staleBoard(visit, error.game));
    const reason = reasonFor(error);
    if (!reason) throw error;
    if (reason === 'not-saved') this.#log.error({ err: error }, 'The database refused a write');
    return answer.post(refusalNote(reason, visit.clock()));
  }

  async #apologise({ answer }: Call, err: unknown, interaction: Answerable): Promise<void> {
    const request = interaction.isMessageComponent() ? interaction.customId : interaction.commandName;
    if (hasCode(err, RESTJSONErrorCodes.UnknownInteraction)) {
      // Its token is dead. What was done is saved, and the player's next click shows it.
      return this.#log.warn({ request, err }, 'An answer came too late for Discord');
    }
    this.#log.error({ request, err }, 'An interaction failed');
    const fromDiscord = err instanceof DiscordAPIError || err instanceof HTTPError;
    await answer
      .post(fromDiscord ? UNDELIVERED : FAULT)
      .catch((cause: unknown) => this.#log.warn({ request, err: cause }, 'The player could not be told'));
  }
}
