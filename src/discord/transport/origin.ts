// Where an interaction came from, read from its payload: with no intents, the library's caches are wrong.

import {
  type APIChannel,
  type APIInteraction,
  type APIInteractionDataResolvedChannel,
  ApplicationIntegrationType,
  type BaseInteraction,
  type Channel,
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

/** The bot's permissions in the channel that an option or a picker names, if Discord gave them. */
export function botPermissionsIn(
  channel: Channel | APIChannel | APIInteractionDataResolvedChannel,
): Readonly<PermissionsBitField> | undefined {
  // A server that was joined since the login has no stub, and its channels stay raw payloads.
  if ('appPermissions' in channel) return channel.appPermissions ?? undefined;
  return 'app_permissions' in channel && channel.app_permissions
    ? new PermissionsBitField(BigInt(channel.app_permissions))
    : undefined;
}

const THREADS: readonly unknown[] = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];
const threads = new LRUCache<string, true>({ max: 10_000 });
/** By interaction. Each is read within moments, so only the latest are kept. */
const roles = new LRUCache<string, readonly string[]>({ max: 2000 });

/**
 * Call with each raw interaction. The library drops the kind of its channel, and its `member.roles` leaves out
 * every role that it has not been told of.
 */
export function noteOrigin({ id, channel, member }: APIInteraction): void {
  if (channel && THREADS.includes(channel.type)) threads.set(channel.id, true);
  if (member?.roles.length) roles.set(id, member.roles);
}

/** The ids of the member's roles, without @everyone. */
export const rolesOf = ({ id }: BaseInteraction): readonly string[] => roles.get(id) ?? [];

export const isInThread = ({ channelId }: BaseInteraction): boolean => threads.has(channelId ?? '');

/** Send Messages has no effect in a thread, which has a permission of its own. */
export const permissionToSend = (interaction: BaseInteraction): bigint =>
  PermissionFlagsBits[isInThread(interaction) ? 'SendMessagesInThreads' : 'SendMessages'];
