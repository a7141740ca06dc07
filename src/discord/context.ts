import type {
  APIApplicationCommandSubcommandOption,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Player } from '../play/index.ts';
import type { Words } from '../words/index.ts';
import type { ControlName, Fields } from './message/custom-id.ts';
import type { Channels } from './transport/channels.ts';
import type { Answerable, Responder } from './transport/responder.ts';

export type Answers = Pick<
  Responder,
  'post' | 'postAndLocate' | 'update' | 'acknowledge' | 'isPrivate' | 'showings'
> & {
  /** Posts for all to see, even in a quiet server. */
  announce: Responder['postAndLocate'];
  /** Gives the home channel if quiet mode makes new messages private here, and otherwise nothing. */
  hushedFor(): string | undefined;
};

/** Every handler is given this. It says who is asking, and has the means to answer them. */
export interface InteractionContext {
  /** These words are in the player's language. */
  readonly words: Words;
  /** These are in the server's language, for a post that everyone reads, such as a challenge. */
  readonly serverWords: Words;
  readonly player: Player;
  readonly answer: Answers;
  readonly interaction: Answerable;
  readonly channels: Channels;
  /** Gives the player their private news. Call it after sending the board of a game that has just ended. */
  ended(): Promise<void>;
}

export type Handlers = {
  [Name in ControlName]: (context: InteractionContext, fields: Fields<Name>) => Promise<void>;
};

export type Options = ChatInputCommandInteraction['options'];

export interface Subcommand {
  readonly data: Omit<APIApplicationCommandSubcommandOption, 'type'>;
  run(context: InteractionContext, options: Options): Promise<void>;
}

export interface Command {
  readonly data: Omit<RESTPostAPIChatInputApplicationCommandsJSONBody, 'options'>;
  readonly subcommands: readonly Subcommand[];
}
