import { channelMention } from 'discord.js';
import type { ChallengeRequest, NewChallenge, Player } from '../../play/index.ts';
import { Refusal } from '../../play/index.ts';
import { boardPost } from '../board/message.ts';
import { startGame } from '../board/start.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { buttonId, type Fields } from '../message/custom-id.ts';
import { personFrom } from '../message/names.ts';
import type { Post } from '../message/post.ts';
import { note } from '../message/post.ts';
import { entryQuestion, postedAlready, standingsPost, unwinnableQuestion, whoQuestion } from './messages.ts';
import { isInBotsDm, notePost, publish } from './publish.ts';

function pointTo(
  { words, player, interaction }: InteractionContext,
  { challenge, channel }: Extract<NewChallenge, { kind: 'posted' }>,
): Post {
  return postedAlready(words, challenge, player.id, channel === interaction.channelId ? null : channel);
}

/**
 * Posts a new challenge, or points to its post if it has one. If the deal cannot be won it asks first, and
 * `anyway` gives the id of the button that agrees.
 */
function show(
  context: InteractionContext,
  made: NewChallenge,
  anyway = (_deal: string): string => '',
): Promise<void> {
  const { words, answer } = context;
  if (made.kind === 'unwinnable') return answer.post(unwinnableQuestion(words, made.deal, anyway(made.deal)));
  return made.kind === 'posted' ? answer.post(pointTo(context, made)) : publish(context, made.challenge);
}

/**
 * Wraps a handler that posts a challenge. Where quiet mode would make the post private, the player is sent to
 * the home channel instead, since nobody could accept it and a rematch would be used up.
 */
const inPublic =
  <Asked>(post: (context: InteractionContext, fields: Asked) => Promise<void>) =>
  (context: InteractionContext, fields: Asked): Promise<void> => {
    const home = context.answer.hushedFor();
    if (!home) return post(context, fields);
    return context.answer.post(note(context.words.challenge.postInHome({ channel: channelMention(home) })));
  };

export const postChallenge = inPublic<ChallengeRequest>(async (context, request) => {
  const { friend, closes } = request;
  return show(context, await context.player.createChallenge(request), (deal) =>
    closes ? buttonId('tournament', { deal, friend, closes }) : buttonId('challenge', { deal, friend }),
  );
});

/**
 * Replaces the question with a note before it posts the challenge, so that the button cannot be tapped again.
 */
async function showAnyway(context: InteractionContext, making: Promise<NewChallenge>): Promise<void> {
  const made = await making;
  if (made.kind === 'posted') return context.answer.update(pointTo(context, made));
  await context.answer.update(note(context.words.challenge.below));
  await show(context, made);
}

const postAnyway = (context: InteractionContext, request: ChallengeRequest): Promise<void> =>
  showAnyway(context, context.player.createChallenge(request, true));

export async function accept(
  context: InteractionContext,
  id: string,
  how: Parameters<Player['acceptChallenge']>[1],
): Promise<void> {
  const { words, player, answer, interaction } = context;
  const acceptance = await player.acceptChallenge(id, how);
  if (acceptance.kind === 'question') return answer.post(entryQuestion(words, acceptance, player.id));
  const board = { ...boardPost(words, acceptance.game), private: true };
  await (how === 'agreed' ? answer.update(board) : answer.post(board));

  // After a crash, the bot may not know which message is the challenge's post. It learns that from a tap on a
  // public message that has the challenge's code, since only the post has that.
  if (!interaction.isMessageComponent() || answer.isPrivate) return;
  const { isLive, code } = player.challenge(id);
  if (!isLive && interaction.message.content.includes(code)) {
    await notePost(context, id, { channel: interaction.channelId, message: interaction.message.id });
  }
}

const standings = ({ words, player, answer }: InteractionContext, { id }: { id: string }): Promise<void> =>
  answer.post(standingsPost(words, player.challenge(id), player.id));

export const challengeControls = {
  challenge: postAnyway,
  tournament: postAnyway,

  dare: inPublic<Fields<'dare'>>(async (context, { id }) => {
    const { words, player, answer, interaction } = context;
    // The bot's own DM has nobody to pick, so the challenge is open to whoever is sent its code.
    if (isInBotsDm(interaction)) return show(context, await player.challengeFromGame(id));
    return answer.post(whoQuestion(words, id, player.askToChallenge(id)));
  }),
  dareFriend: inPublic<Fields<'dareFriend'>>((context, { id, friend }) => {
    const { interaction, player } = context;
    const menu = interaction.isUserSelectMenu() ? interaction : undefined;
    const user = menu?.users.first();
    if (user?.bot) throw new Refusal('challenge-bot');
    const invited = user && personFrom(user, menu?.members.first() ?? null, interaction.guildId);
    return showAnyway(context, player.challengeFromGame(id, friend, invited));
  }),
  dareAll: inPublic<Fields<'dareAll'>>((context, { id }) =>
    showAnyway(context, context.player.challengeFromGame(id)),
  ),
  accept: (context, { id }) => accept(context, id, 'button'),
  acceptAnyway: (context, { id }) => accept(context, id, 'agreed'),
  playDeal: (context, { deal }) => startGame(context, { deal }),

  standings,
  results: standings,
  finished: standings,
  standingsPage: ({ words, player, answer }, { id, page }) =>
    answer.update(standingsPost(words, player.challenge(id, page), player.id)),

  rematch: inPublic<Fields<'rematch'>>(async (context, { id, rival }) =>
    show(context, await context.player.rematch(id, rival)),
  ),
} satisfies Partial<Handlers>;
