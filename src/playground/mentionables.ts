// The users, channels and roles that a mention, a command's option or a picker can name.
import { OPTION } from '../stand-in/command-schema.ts';
import type { Picker } from '../stand-in/message-schema.ts';
import type { Pickable } from '../stand-in/model.ts';
import { isListed } from '../stand-in/selection.ts';
import type { Server } from '../stand-in/servers.ts';
import { PLAYERS } from './community.ts';

interface Mentionable {
  id: string;
  /** The kind of option that takes it. */
  type: number;
  /** What stands between a mention's angle brackets. */
  mention: string;
  name: string;
  value: Pickable;
}

export const mentionables = (server?: Server): Mentionable[] => [
  ...PLAYERS.map((user) => ({
    id: user.id,
    type: OPTION.user,
    mention: `@${user.id}`,
    name: `@${user.name}`,
    value: user,
  })),
  ...[...(server?.channels.values() ?? [])].map(({ id, name }) => ({
    id,
    type: OPTION.channel,
    mention: `#${id}`,
    name: `#${name}`,
    value: { channel: id },
  })),
  // The latest first, which leaves @everyone and the bot's own role for last.
  ...[...(server?.roles.values() ?? [])].reverse().map(({ id, name }) => ({
    id,
    type: OPTION.role,
    mention: `@&${id}`,
    name: name.replace(/^@?/, '@'),
    value: { role: id },
  })),
];

export const listedIn = (picker: Picker, server?: Server): Mentionable[] =>
  mentionables(server).filter(({ value }) => isListed(picker, value, server));
