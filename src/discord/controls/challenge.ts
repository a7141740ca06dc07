import {
  acceptChallenge,
  type ChallengeRequest,
  challengeFromGame,
  findChallenge,
  type Issue,
  issueChallenge,
  rematch,
} from '../../play/challenges.ts';
import { challengeReport } from '../../play/rivalry.ts';
import type { Call, Handlers } from '../call.ts';
import { boardPost } from '../messages/board.ts';
import { challengeCard, challengeStandings, unwinnableQuestion } from '../messages/challenge.ts';
import { buttonId } from '../transport/custom-id.ts';
import { note } from '../transport/post.ts';

/** `anyway` is the id of the button that would post a challenge on an unwinnable deal. */
function show({ visit, answer }: Call, issue: Issue, anyway?: string): Promise<void> {
  if (issue.kind === 'issued') {
    return answer.post(challengeCard(visit.name, challengeReport(visit, issue.challenge), issue.game));
  }
  return answer.post(unwinnableQuestion(issue.deal, anyway ?? buttonId('challenge', issue)));
}

export async function challenge(call: Call, request: ChallengeRequest): Promise<void> {
  return show(call, await issueChallenge(call.visit, request));
}

/** Takes the button off the question, so that it cannot post a second card. */
async function showAnyway(call: Call, issue: Issue): Promise<void> {
  await call.answer.update(note('The challenge is below.'));
  await show(call, issue);
}

export const challengeControls = {
  challenge: async (call, request) => showAnyway(call, await issueChallenge(call.visit, request, true)),

  dare(call, { agreed, ...ref }) {
    const issue = challengeFromGame(call.visit, ref, agreed);
    return agreed ? showAnyway(call, issue) : show(call, issue, buttonId('dare', { ...ref, agreed: true }));
  },

  accept: ({ visit, answer }, { id }) =>
    answer.post({ ...boardPost(visit, acceptChallenge(visit, id)), private: true }),

  standings: ({ visit, answer }, { id }) =>
    answer.post(challengeStandings(challengeReport(visit, findChallenge(visit, id)), visit.player)),

  rematch: async (call, { id, rival }) => show(call, await rematch(call.visit, id, rival)),
} satisfies Partial<Handlers>;
