// The bot goes on editing some of the posts that it sends as answers. This file says where it can, and hands
// those posts to the outbox.

import { hash } from 'node:crypto';
import { PermissionFlagsBits } from 'discord.js';
import type { TrackedPost } from '../../play/index.ts';
import type { InteractionContext } from '../context.ts';
import type { Post } from '../message/post.ts';
import { isBotPresent, isInThread, permissionToSend } from '../transport/origin.ts';
import type { Answerable } from '../transport/responder.ts';

/** Hashes what a post shows, so that the outbox can skip an edit that would change nothing. */
export const digestOf = ({ content, picture, rows, ping, pingRole }: Post): string =>
  hash(
    'sha1',
    JSON.stringify([content, picture?.altText(), rows, ping, pingRole, ...(picture?.faces ?? [])]),
    'base64',
  );

/**
 * Says whether the bot can edit its posts here later. It may not, since commands also work in channels that
 * it cannot see, and in servers where it is not a member.
 */
export const canEditPosts = (interaction: Answerable): boolean =>
  isBotPresent(interaction) && interaction.appPermissions.has(PermissionFlagsBits.ViewChannel);

export const isBotMuted = (interaction: Answerable): boolean =>
  !canEditPosts(interaction) || !interaction.appPermissions.has(permissionToSend(interaction));

/**
 * Says whether Discord will make every answer private. It does so under a member's own install, unless that
 * member may send messages and use external apps here.
 */
export const isPlayerMuted = (interaction: Answerable): boolean =>
  !isBotPresent(interaction) &&
  interaction.memberPermissions?.has([PermissionFlagsBits.UseExternalApps, permissionToSend(interaction)]) ===
    false;

/**
 * Asks Discord whether the bot is a member of this server. An interaction does not show that, since an app
 * that was installed without the `bot` scope looks like any other.
 */
export async function isMember({ interaction, channels }: InteractionContext): Promise<boolean> {
  if (!interaction.guildId || !isBotPresent(interaction)) return false;
  const check = await channels.checkMembership(interaction.guildId);
  return check.ok || check.trouble === 'unavailable';
}

/**
 * Has the outbox keep a message up to date, if the bot can edit it. `post` is what the message says now, if
 * that is known.
 */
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
