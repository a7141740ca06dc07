// This file puts a challenge's post in the channel, and tells its author if it will not work as they expect.

import { InteractionContextType } from 'discord.js';
import type { ChallengeView } from '../../play/index.ts';
import type { InteractionContext } from '../context.ts';
import { buttonId } from '../message/custom-id.ts';
import { note, type Post } from '../message/post.ts';
import { lines } from '../message/text.ts';
import { canEditPosts, isMember, isPlayerMuted, track } from '../server/tracking.ts';
import { isBotPresent, isInThread, permissionToSend } from '../transport/origin.ts';
import type { Answerable } from '../transport/responder.ts';
import { acceptButton } from './match.ts';
import { challengePost } from './messages.ts';

/**
 * Posts the challenge as the bot's own message, with no link to the command. It gives nothing if that fails,
 * or if the bot or the challenger may not post here.
 */
async function sendAsBot(
  { interaction, channels }: InteractionContext,
  { id }: ChallengeView,
  post: Post,
): Promise<{ channel: string; message: string } | undefined> {
  const { channelId: channel, memberPermissions } = interaction;
  if (!canEditPosts(interaction) || !memberPermissions?.has(permissionToSend(interaction))) return undefined;
  const sent = await channels.send(channel, post, `challenge ${id}`);
  // A request that failed on the way may still have been carried out, so the bot looks for the post.
  const found =
    !sent.ok && sent.trouble === 'unavailable'
      ? await channels.find(channel, buttonId('accept', { id }))
      : sent;
  return found.ok && found.value ? { channel, message: found.value } : undefined;
}

export const isInBotsDm = ({ context }: Answerable): boolean => context === InteractionContextType.BotDM;

/** Warns the author of a challenge if others cannot see its post, or if the bot cannot keep it up to date. */
function warningFor(
  { words, interaction }: InteractionContext,
  isEditable: boolean,
  isTournament: boolean,
): string | false {
  const said = words.setUp.challenge;
  if (isInBotsDm(interaction)) return words.challenge.sendCode;
  if (isEditable) {
    const mayPost = interaction.appPermissions.has(permissionToSend(interaction));
    return isTournament && !mayPost && said.noPodium({ inThread: isInThread(interaction) });
  }
  // In a DM or under their own install, nobody expects the post to be edited, so only a challenge with a
  // deadline gets a warning there.
  return isTournament ? said.hiddenTournament : isBotPresent(interaction) && said.hidden;
}

/** Stores where a challenge's post is, and says whether the bot can edit it there. */
export async function notePost(
  context: InteractionContext,
  id: string,
  located?: { channel: string; message: string },
  post?: Post,
): Promise<boolean> {
  const { interaction, player } = context;
  const isEditable = canEditPosts(interaction) && (await isMember(context));
  if (isEditable && located) await track(context, 'card', id, located, post);
  else if (!isPlayerMuted(interaction)) await player.noteFixedPost(id, interaction.channelId);
  return isEditable;
}

export async function publish(context: InteractionContext, challenge: ChallengeView): Promise<void> {
  const { words, serverWords, answer, interaction } = context;
  const post = challengePost(serverWords, challenge, canEditPosts(interaction));
  // Anyone can open "used /scorpion challenge" above a public answer and read its options. So if the
  // challenger typed a number that is now sealed, the answer is private and the post is sent apart from it.
  const isApart = interaction.isChatInputCommand() && challenge.chosen && challenge.title.kind !== 'deal';
  if (isApart) await answer.post(note(words.challenge.below));
  const sent = isApart ? await sendAsBot(context, challenge, post) : undefined;
  const located =
    sent ??
    (await answer.postAndLocate({ ...post, needsAudience: true }).catch(async (error: unknown) => {
      await context.player.withdrawRematch(challenge.id);
      throw error;
    }));
  const isEditable = await notePost(context, challenge.id, located, post);
  const warning = warningFor(context, isEditable, challenge.closesAt !== undefined);
  const play = challenge.awaitsChallenger && acceptButton(words, challenge, true);
  if (warning || play) await answer.post(note(lines(play && words.challenge.yoursToPlay, warning), play));
}
