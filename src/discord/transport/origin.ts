// Where an interaction came from, read from its payload: with no intents, the library's caches are wrong.

import {
  type APIInteraction,
  ApplicationIntegrationType,
  type BaseInteraction,
  ChannelType,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import { LRUCache } from 'lru-cache';

/** False in a DM, and in a server that the app reaches only through a member's own install. */
export function isBotPresent({ guildId, authorizingIntegrationOwners }: BaseInteraction): boolean {
  return (
    guildId !== null && authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] === guildId
  );
}

/** The ids of the member's roles, without @everyone. */
export function rolesOf({ member }: BaseInteraction): string[] {
  if (!member) return [];
  // The public `roles.cache` leaves out every role that the library has not been told of.
  return Array.isArray(member.roles) ? member.roles : Reflect.get(member, '_roles');
}

/** The bot's permissions in the channel that an option names, if Discord gave them. */
export function botPermissionsIn(channel: object): PermissionsBitField | undefined {
  // A server that was joined since the login has no stub, and its channels stay raw payloads.
  const granted = Reflect.get(channel, 'appPermissions') ?? Reflect.get(channel, 'app_permissions');
  return granted ? new PermissionsBitField(granted) : undefined;
}

const THREADS: readonly unknown[] = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];
const threads = new LRUCache<string, true>({ max: 10_000 });

/** Call with each raw interaction, since the library drops the kind of its channel. */
export function noteChannel({ channel }: APIInteraction): void {
  if (channel && THREADS.includes(channel.type)) threads.set(channel.id, true);
}

export const isInThread = ({ channelId }: BaseInteraction): boolean => threads.has(channelId ?? '');

/** Send Messages has no effect in a thread, which has a permission of its own. */
export const permissionToSend = (interaction: BaseInteraction): bigint =>
  PermissionFlagsBits[isInThread(interaction) ? 'SendMessagesInThreads' : 'SendMessages'];
