import {
  type Actor,
  APP,
  EPHEMERAL,
  type Message,
  type OptionValues,
  PERMISSION,
  type User,
} from './model.ts';
import { MAX_FILE_BYTES } from './request-body.ts';
import type { Role, Sender } from './servers.ts';

const LOADING = 1 << 7;

/** What a person sends: a command, or the use of a control on a message. */
export interface Input {
  data: object;
  command?: string;
  options?: OptionValues;
  message?: Message;
}

export function userPayload({ id, name, bot, avatar, username = bot ? name : `user${id}` }: User): object {
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: avatar ?? null, bot };
}

export function memberPayload(roles: string[] = [], permissions = PERMISSION.member): object {
  return { permissions: String(permissions), roles, nick: null, joined_at: '2020-01-01T00:00:00Z', flags: 0 };
}

export function rolePayload(role: Role): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { ...role, permissions: String(role.permissions), color: 0, colors, hoist: false, flags: 0 };
}

export function messagePayload(message: Message): object {
  return {
    id: message.id,
    channel_id: message.channelId,
    type: 0,
    author: userPayload(APP),
    ...(message.cause && {
      type: message.cause.command ? 20 : 19,
      application_id: APP.id,
      webhook_id: APP.id,
    }),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    flags: (message.visibleTo ? EPHEMERAL : 0) | (message.thinking ? LOADING : 0),
    content: message.content,
    embeds: [],
    components: message.components,
    attachments: message.attachments.map(({ data, ...file }) => ({ ...file, size: data.length })),
  };
}

/** 0 is a server, 1 the DM with the bot, and 2 any other DM. */
export function contextOf({ guildId, userInstall }: Actor): 0 | 1 | 2 {
  if (guildId) return 0;
  return userInstall ? 2 : 1;
}

export function interactionPayload(id: string, token: string, actor: Sender, input: Input): object {
  const { guildId, channelId } = actor;
  const user = userPayload(actor.user);
  const member = {
    ...memberPayload(actor.server?.rolesOf(actor.user.id), actor.permissions),
    user,
    avatar: actor.serverAvatar ?? null,
  };
  return {
    id,
    token,
    version: 1,
    application_id: APP.id,
    type: input.message ? 3 : 2,
    data: input.data,
    message: input.message && messagePayload(input.message),
    ...(guildId ? { guild_id: guildId, member } : { user }),
    channel_id: channelId,
    channel: { id: channelId, type: actor.server?.channel(channelId).type ?? 1, guild_id: guildId },
    context: contextOf(actor),
    authorizing_integration_owners: actor.userInstall ? { 1: actor.user.id } : { 0: guildId ?? '0' },
    app_permissions: String(actor.reportedPermissions ?? actor.appPermissions),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    locale: actor.locale ?? 'en-US',
    guild_locale: actor.server?.locale,
  };
}
