import type { ChallengeRequest, NewChallenge } from '../../play/index.ts';
import { boardPost } from '../board/message.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { buttonId, type Fields } from '../transport/custom-id.ts';
import { isBotPresent } from '../transport/origin.ts';
import { note } from '../transport/post.ts';
import { challengePost, rematchPosted, seenQuestion, standingsPost, unwinnableQuestion } from './messages.ts';

/** `anyway` gives the id of the button that would post a challenge on an unwinnable deal. */
async function show(
  { player, answer }: InteractionContext,
  issue: NewChallenge,
  anyway = (_deal: string): string => '',
): Promise<void> {
  if (issue.kind === 'unwinnable') return answer.post(unwinnableQuestion(issue.deal, anyway(issue.deal)));
  const { challenge } = issue;
  if (issue.kind === 'posted') return answer.post(rematchPosted(challenge));
  const card = await answer.postAndLocate({
    ...challengePost(challenge),
    ping: challenge.friend?.player,
    needsAudience: true,
  });
  if (card) await player.trackChallengePost(challenge.id, card, true);
}

/** A card that only its author could see would be of no use, and would use up a rematch. */
const inPublic =
  <Asked>(post: (context: InteractionContext, fields: Asked) => Promise<void>) =>
  (context: InteractionContext, fields: Asked): Promise<void> => {
    const home = context.answer.hushedFor();
    if (!home) return post(context, fields);
    return context.answer.post(
      note(`This server keeps the game in <#${home}>, so nobody would see a challenge here. Post it there.`),
    );
  };

export const challenge = inPublic<ChallengeRequest>(async (context, request) => {
  const { friend, closes } = request;
  return show(context, await context.player.createChallenge(request), (deal) =>
    closes ? buttonId('tournament', { deal, friend, closes }) : buttonId('challenge', { deal, friend }),
  );
});

/** Takes the button off the question, so that it cannot post a second card. */
async function showAnyway(context: InteractionContext, issuing: Promise<NewChallenge>): Promise<void> {
  const issue = await issuing;
  await context.answer.update(note('The challenge is below.'));
  await show(context, issue);
}

const postAnyway = (context: InteractionContext, request: ChallengeRequest): Promise<void> =>
  showAnyway(context, context.player.createChallenge(request, true));

async function accept(
  { player, answer, interaction }: InteractionContext,
  id: string,
  warned: boolean,
): Promise<void> {
  const acceptance = await player.acceptChallenge(id, warned);
  if (acceptance.kind !== 'entered') return answer.post(seenQuestion(id, acceptance.kind));
  const board = { ...boardPost(acceptance.game), private: true };
  await (warned ? answer.update(board) : answer.post(board));

  // A card whose place was never learnt, as after a crash, is found by its first tap.
  if (interaction.isMessageComponent() && !answer.isPrivate && isBotPresent(interaction)) {
    await player.trackChallengePost(
      id,
      { channel: interaction.channelId, message: interaction.message.id },
      false,
    );
  }
}

const standings = ({ player, answer }: InteractionContext, { id }: { id: string }): Promise<void> =>
  answer.post(standingsPost(player.challenge(id), player.id));

export const challengeControls = {
  challenge: postAnyway,
  tournament: postAnyway,

  dare: inPublic<Fields<'dare'>>(async (context, { agreed, ...ref }) => {
    const issuing = context.player.challengeFromGame(ref, agreed);
    return agreed
      ? showAnyway(context, issuing)
      : show(context, await issuing, () => buttonId('dare', { ...ref, agreed: true }));
  }),

  accept: (context, { id }) => accept(context, id, false),
  acceptAnyway: (context, { id }) => accept(context, id, true),

  standings,
  results: standings,
  standingsPage: ({ player, answer }, { id, page }) =>
    answer.update(standingsPost(player.challenge(id, page), player.id)),

  rematch: inPublic<Fields<'rematch'>>(async (context, { id, rival }) =>
    show(context, await context.player.rematch(id, rival)),
  ),
} satisfies Partial<Handlers>;
