import type {
  APIApplicationCommandSubcommandOption,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Visit } from '../play/context.ts';
import type { ControlName, Fields } from './transport/custom-id.ts';
import type { Responder } from './transport/responder.ts';

/** One interaction: who is asking, and the way to answer them. */
export interface Call {
  readonly visit: Visit;
  readonly answer: Responder;
  /** The player may manage this server. */
  readonly isAdmin: boolean;
}

export type Handlers = {
  [Name in ControlName]: (call: Call, fields: Fields<Name>) => Promise<void>;
};

export type Options = ChatInputCommandInteraction['options'];

export interface Subcommand {
  readonly data: Omit<APIApplicationCommandSubcommandOption, 'type'>;
  run(call: Call, options: Options): Promise<void>;
}

export interface Command {
  readonly data: Omit<RESTPostAPIChatInputApplicationCommandsJSONBody, 'options'>;
  readonly subcommands: readonly Subcommand[];
}
