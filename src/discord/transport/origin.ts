// These functions read where an interaction came from out of its payload. The bot asks for no intents, so the
// library's caches cannot be trusted.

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

/**
 * Says whether the app is installed in this server. It is false in a DM, and where only the member has
 * installed it.
 */
export function isBotPresent({ guildId, authorizingIntegrationOwners }: BaseInteraction): boolean {
  return (
    guildId !== null && authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall] === guildId
  );
}

/** Gives the bot's permissions in the channel that an option or a picker names, if Discord sent them. */
export function botPermissionsIn(
  channel: Channel | APIChannel | APIInteractionDataResolvedChannel,
): Readonly<PermissionsBitField> | undefined {
  // The library knows only the servers that the bot was in when it logged in. In any other, a channel stays a
  // raw payload.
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
/**
 * This holds the member's roles by the interaction's id. They are read within moments, so only the latest are
 * kept.
 */
const roles = new LRUCache<string, readonly string[]>({ max: 2000 });

/**
 * Call this with each raw interaction, to keep two facts that the library loses: whether the channel is a
 * thread, and which roles the member has.
 */
export function noteOrigin({ id, channel, member }: APIInteraction): void {
  if (channel && THREADS.includes(channel.type)) threads.set(channel.id, true);
  if (member?.roles.length) roles.set(id, member.roles);
}

/** Gives the ids of the member's roles, without @everyone. */
export const rolesOf = ({ id }: BaseInteraction): readonly string[] => roles.get(id) ?? [];

export const isInThread = ({ channelId }: BaseInteraction): boolean => threads.has(channelId ?? '');

/** Send Messages has no effect in a thread, which has a permission of its own. */
export const permissionToSend = (interaction: BaseInteraction): bigint =>
  PermissionFlagsBits[isInThread(interaction) ? 'SendMessagesInThreads' : 'SendMessages'];
