// Posts that an interaction makes, and that the bot goes on to edit by itself.
import { hash } from 'node:crypto';
import { PermissionFlagsBits } from 'discord.js';
import type { ChallengeView, TrackedPost } from '../../play/index.ts';
import type { InteractionContext } from '../context.ts';
import { note, type Post } from '../message/post.ts';
import { isBotPresent } from '../transport/origin.ts';
import type { Answerable } from '../transport/responder.ts';

const { ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;

type Located = Pick<TrackedPost, 'channel' | 'message'>;

/** The same for two posts that read the same. */
export const digestOf = ({ content, embed, picture, rows, ping, pingRole }: Post): string =>
  hash('sha1', JSON.stringify([content, embed, picture?.altText(), rows, ping, pingRole]), 'base64');

/** Commands work in channels that the bot itself cannot see, and where it is no member at all. */
export const canEditPosts = (interaction: Answerable): boolean =>
  isBotPresent(interaction) && interaction.appPermissions.has(ViewChannel);

/** An install without the `bot` scope looks like any other, until Discord is asked. */
export async function isMember({ interaction, channels }: InteractionContext): Promise<boolean> {
  if (!interaction.guildId || !isBotPresent(interaction)) return false;
  const check = await channels.checkMembership(interaction.guildId);
  return check.ok || check.trouble === 'unavailable';
}

/** What the author of a challenge should know of its post, if it will not work as they expect. */
function warningFor(
  { words, interaction }: InteractionContext,
  isEditable: boolean,
  isTournament: boolean,
): string | false {
  const said = words.setUp.challenge;
  if (isEditable)
    return (
      isTournament && !interaction.appPermissions.any([SendMessages, SendMessagesInThreads]) && said.noPodium
    );
  // Nobody expects live standings in a DM or from their own install, but they do expect a podium.
  return isTournament ? said.hiddenTournament : isBotPresent(interaction) && said.hidden;
}

/**
 * Has a challenge's post show its standings as they change, and its channel get a tournament's podium. `post` is
 * what was just posted. Leave it out for an older post that a tap has revealed.
 */
export async function keepUpToDate(
  context: InteractionContext,
  { id, closesAt }: Pick<ChallengeView, 'id' | 'closesAt'>,
  located: Located | undefined,
  post?: Post,
): Promise<void> {
  const { player, answer, interaction } = context;
  if (located && canEditPosts(interaction))
    await player.trackPost({ kind: 'card', subject: id, ...located, digest: post && digestOf(post) });
  if (!post) return;
  const isEditable = canEditPosts(interaction) && (await isMember(context));
  const warning = warningFor(context, isEditable, closesAt !== undefined);
  if (warning) await answer.post(note(warning));
}
