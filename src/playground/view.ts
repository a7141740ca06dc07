import { type Command, type CommandOption, isBranch, OPTION } from '../stand-in/command-schema.ts';
import type { OptionValues } from '../stand-in/invocation.ts';
import type { Message, User } from '../stand-in/model.ts';

/** All that the page shows to one player. */
export interface View {
  botName: string;
  players: User[];
  player: User;
  firstCommand: string;
  commands: CommandView[];
  messages: MessageView[];
}

export interface CommandView {
  path: string;
  description: string;
  options: OptionView[];
}

export interface OptionView {
  name: string;
  description: string;
  /** Empty for free text. */
  choices: { name: string; value: OptionValues[string] }[];
}

export interface MessageView extends Omit<Message, 'attachments'> {
  attachments: { filename: string; description?: string; url: string }[];
}

/** Every command that can be run, with a path such as `shop buy`. */
export function commandViews(
  nodes: (Command | CommandOption)[],
  players: User[],
  prefix = '',
): CommandView[] {
  return nodes.flatMap(({ name, description, options = [] }) => {
    const path = prefix + name;
    if (options.some(isBranch)) return commandViews(options, players, `${path} `);
    return { path, description, options: options.map((option) => optionView(option, players)) };
  });
}

function optionView({ type, name, description, choices = [] }: CommandOption, players: User[]): OptionView {
  const offered: Record<number, OptionView['choices']> = {
    [OPTION.string]: choices.map((choice) => ({ name: choice.name, value: String(choice.value) })),
    [OPTION.user]: players.map((player) => ({ name: `@${player.name}`, value: player })),
    [OPTION.boolean]: [
      { name: 'True', value: true },
      { name: 'False', value: false },
    ],
  };
  return { name, description, choices: offered[type] ?? [] };
}

export function messageView(message: Message, viewer: User): MessageView {
  const attachments = message.attachments.map(({ id, filename, description }) => ({
    filename,
    description,
    url: `/attachment?id=${id}&player=${viewer.id}`,
  }));
  return { ...message, attachments };
}
