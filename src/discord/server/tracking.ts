// Posts that an interaction makes, and that the bot goes on to edit by itself.

import { hash } from 'node:crypto';
import { PermissionFlagsBits } from 'discord.js';
import type { TrackedPost } from '../../play/index.ts';
import type { InteractionContext } from '../context.ts';
import type { Post } from '../message/post.ts';
import { isBotPresent, isInThread, permissionToSend } from '../transport/origin.ts';
import type { Answerable } from '../transport/responder.ts';

/** Two posts that read the same have the same digest. */
export const digestOf = ({ content, picture, rows, ping, pingRole }: Post): string =>
  hash(
    'sha1',
    JSON.stringify([content, picture?.altText(), rows, ping, pingRole, ...(picture?.faces ?? [])]),
    'base64',
  );

/** Commands work in channels that the bot itself cannot see, and where it is no member at all. */
export const canEditPosts = (interaction: Answerable): boolean =>
  isBotPresent(interaction) && interaction.appPermissions.has(PermissionFlagsBits.ViewChannel);

export const isBotMuted = (interaction: Answerable): boolean =>
  !canEditPosts(interaction) || !interaction.appPermissions.has(permissionToSend(interaction));

/** Under a member's own install, Discord makes every answer private unless that member may post with such apps. */
export const isPlayerMuted = (interaction: Answerable): boolean =>
  !isBotPresent(interaction) &&
  interaction.memberPermissions?.has([PermissionFlagsBits.UseExternalApps, permissionToSend(interaction)]) ===
    false;

/** An install without the `bot` scope looks like any other, until Discord is asked. */
export async function isMember({ interaction, channels }: InteractionContext): Promise<boolean> {
  if (!interaction.guildId || !isBotPresent(interaction)) return false;
  const check = await channels.checkMembership(interaction.guildId);
  return check.ok || check.trouble === 'unavailable';
}

/** Has the bot keep a message true, if it can edit it. `post` is what the message says, if that is known. */
export async function track(
  { player, interaction }: InteractionContext,
  kind: TrackedPost['kind'],
  subject: string,
  located?: Pick<TrackedPost, 'channel' | 'message'>,
  post?: Post,
): Promise<void> {
  if (located && canEditPosts(interaction))
    await player.trackPost({
      kind,
      subject,
      ...located,
      inThread: isInThread(interaction),
      digest: post && digestOf(post),
    });
}
