import type { Analysis, ReviewPage, ReviewView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { boardPost } from '../board/message.ts';
import { showTurn } from '../board/turn.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import type { Fields } from '../message/custom-id.ts';
import type { Post } from '../message/post.ts';
import { overviewPost } from './overview.ts';
import { sharePost } from './share.ts';
import { stepPost } from './steps.ts';

const reviewPost = (words: Words, review: ReviewView): Post =>
  review.spot.track === 'chart' ? overviewPost(words, review) : stepPost(words, review);

/** On the move that lost the game for good, or else the first that was taken back. */
const firstSpot = ({ losses, ending }: Analysis): ReviewPage => ({
  track: 'chart',
  loss: ending === 'winnable' ? 0 : Math.max(0, losses.length - 1),
  step: 0,
});

export async function showReview({ words, player, answer }: InteractionContext, id: string): Promise<void> {
  return answer.post(reviewPost(words, await player.review(id, firstSpot)));
}

async function turnTo(
  { words, player, answer }: InteractionContext,
  id: string,
  where: (analysis: Analysis) => ReviewPage,
): Promise<void> {
  return answer.update(reviewPost(words, await player.review(id, where)));
}

/** Those buttons name a cursor on the line that the game ended on. */
function spotOf({ cursor, at, better }: Fields<'step'>, analysis: Analysis): ReviewPage {
  const loss = analysis.losses.findLastIndex((each) => each.cursor === at);
  if (cursor === at && loss >= 0) return { track: better ? 'win' : 'loss', loss, step: 0 };
  const step = analysis.journey.findLastIndex((turn) => turn.cursor === cursor - 1) + 1;
  return { ...firstSpot(analysis), track: 'game', step };
}

export const reviewControls = {
  review: (context, { id }) => showReview(context, id),
  open: (context, { id }) => showReview(context, id),

  async giveUpAndReview(context, ref) {
    await showTurn(context, context.player.giveUp(ref));
    await showReview(context, ref.id);
  },

  lesson: (context, { id, track, loss, step }) => turnTo(context, id, () => ({ track, loss, step })),
  lessonOf: (context, { id, loss }) => turnTo(context, id, () => ({ track: 'chart', loss, step: 0 })),
  step: (context, fields) => turnTo(context, fields.id, (analysis) => spotOf(fields, analysis)),

  practise: async ({ words, player, answer }, { id, ...spot }) =>
    answer.post(
      boardPost(words, await player.practise(id, spot), {
        news: words.review.playOn,
        aside: words.review.practice,
      }),
    ),

  share: async ({ words, player, answer }, ref) => answer.post(sharePost(words, await player.journey(ref))),
} satisfies Partial<Handlers>;
