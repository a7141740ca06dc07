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
  /** The home channel, if this is a quiet server and the interaction is outside it. */
  hushedFor(): string | undefined;
};

/** One interaction: who is asking, and the way to answer them. */
export interface InteractionContext {
  /** In the player's language. */
  readonly words: Words;
  /** For what belongs to the whole server, such as a challenge's post. */
  readonly serverWords: Words;
  readonly player: Player;
  readonly answer: Answers;
  readonly interaction: Answerable;
  readonly channels: Channels;
  /** Call this after the board of a game that has just ended, to give the player their private news. */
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
