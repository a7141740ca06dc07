import { type Command, type CommandOption, isBranch, OPTION } from '../stand-in/command-schema.ts';
import type { Message, OptionValues, User } from '../stand-in/model.ts';
import type { Server } from '../stand-in/servers.ts';
import { PLAYERS, type Place, type Player } from './community.ts';

/** One channel, as one player sees it. */
export interface ChatView {
  players: readonly User[];
  player: User;
  places: readonly Place[];
  place: Place;
  languages: readonly { id: string; name: string }[];
  language: string;
  /** The names of the roles that this player holds. */
  roles: string[];
  names: Names;
  commands: CommandView[];
  messages: MessageView[];
}

/** A command line that the page offers as one click. */
export interface Example {
  label: string;
  line: string;
}

/** All that the page shows. */
export interface View extends ChatView {
  botName: string;
  /** By the bot's clock. */
  now: number;
  canSkipDay: boolean;
  firstCommand: string;
  examples: readonly Example[];
}

/** How each mention is shown, by what stands between its angle brackets. */
export type Names = Record<string, string>;

export interface CommandView {
  path: string;
  description: string;
  options: OptionView[];
}

interface Choice {
  name: string;
  value: OptionValues[string];
}

export interface OptionView {
  name: string;
  description: string;
  /** Empty for free text. */
  choices: Choice[];
}

export interface MessageView extends Omit<Message, 'attachments' | 'pings'> {
  attachments: { filename: string; description?: string; url: string }[];
  pinged: boolean;
}

/** A user, channel or role. */
interface Mentionable extends Choice {
  type: number;
  mention: string;
}

const mentionables = (server?: Server): Mentionable[] => [
  ...PLAYERS.map((user) => ({
    type: OPTION.user,
    mention: `@${user.id}`,
    name: `@${user.name}`,
    value: user,
  })),
  ...[...(server?.channels.values() ?? [])].map(({ id, name }) => ({
    type: OPTION.channel,
    mention: `#${id}`,
    name: `#${name}`,
    value: { channel: id },
  })),
  // The latest first, which leaves @everyone and the bot's own role for last.
  ...[...(server?.roles.values() ?? [])].reverse().map(({ id, name }) => ({
    type: OPTION.role,
    mention: `@&${id}`,
    name: name.replace(/^@?/, '@'),
    value: { role: id },
  })),
];

export const namesIn = (server?: Server): Names =>
  Object.fromEntries(mentionables(server).map(({ mention, name }) => [mention, name]));

function optionView(option: CommandOption, locale: string, server?: Server): OptionView {
  const { type, name, description, description_localizations, choices = [] } = option;
  const offered: Record<number, Choice[]> = {
    [OPTION.string]: choices.map((choice) => ({
      name: choice.name_localizations?.[locale] ?? choice.name,
      value: String(choice.value),
    })),
    [OPTION.boolean]: [
      { name: 'True', value: true },
      { name: 'False', value: false },
    ],
  };
  return {
    name,
    description: description_localizations?.[locale] ?? description,
    choices: offered[type] ?? mentionables(server).filter((each) => each.type === type),
  };
}

/** Every command that the player can run, with a path such as `shop buy`. */
export function commandViews(
  commands: Command[],
  { permissions, locale }: Player,
  server?: Server,
): CommandView[] {
  const leaves = (nodes: (Command | CommandOption)[], prefix: string): CommandView[] =>
    nodes.flatMap(({ name, description, description_localizations, options = [] }) => {
      const path = prefix + name;
      if (options.some(isBranch)) return leaves(options, `${path} `);
      return {
        path,
        description: description_localizations?.[locale] ?? description,
        options: options.map((option) => optionView(option, locale, server)),
      };
    });
  const mayRun = (command: Command): boolean =>
    !(BigInt(command.default_member_permissions ?? 0) & ~permissions);
  return leaves(commands.filter(mayRun), '');
}

export function messageView({ pings, ...message }: Message, viewer: User, server?: Server): MessageView {
  const attachments = message.attachments.map(({ id, filename, description }) => ({
    filename,
    description,
    url: `/attachment?id=${id}&player=${viewer.id}&place=${message.channelId}`,
  }));
  const pinged = [viewer.id, 'everyone', ...(server?.rolesOf(viewer.id) ?? [])].some((id) =>
    pings.includes(id),
  );
  return { ...message, attachments, pinged };
}
