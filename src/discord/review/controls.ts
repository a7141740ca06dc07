import { parseMove } from '../../engine/notation.ts';
import { unwrap } from '../../engine/result.ts';
import type { ReviewPage, ReviewView } from '../../play/index.ts';
import { SECOND } from '../../support/clock.ts';
import type { Words } from '../../words/index.ts';
import { boardPost } from '../board/message.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { note, type Post } from '../message/post.ts';
import { smallPrint } from '../message/text.ts';
import { momentPost, partingPost } from './moment.ts';
import { gameSharePost } from './share.ts';
import { stepPost, trapPost } from './steps.ts';
import { verdictPost } from './verdict.ts';

function reviewPost(words: Words, review: ReviewView): Post {
  const { content } = review;
  if (content.kind === 'verdict') return verdictPost(words, review, content);
  if (content.kind === 'trap') return trapPost(words, review, content);
  if (content.kind === 'moment') return momentPost(words, review, content);
  return content.kind === 'parted' ? partingPost(words, review, content) : stepPost(words, review, content);
}

/**
 * Waits for an analysis. If that takes over a second, it posts a note that one is coming, which the next post
 * replaces.
 */
async function awaitAloud<T>({ words, answer }: InteractionContext, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => {
    // A failure to send the note is ignored. If the cause lasts, the answer that follows reports it.
    answer.post({ ...note(words.review.coming), provisional: true }).catch(() => undefined);
  }, SECOND);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
  }
}

export async function showReview(context: InteractionContext, id: string): Promise<void> {
  const { words, player, answer } = context;
  return answer.post(reviewPost(words, await awaitAloud(context, player.review(id))));
}

async function turnTo(
  { words, player, answer }: InteractionContext,
  id: string,
  page: ReviewPage,
): Promise<void> {
  return answer.update(reviewPost(words, await player.review(id, page)));
}

async function share(context: InteractionContext, { id }: { id: string }): Promise<void> {
  const { serverWords, player, answer } = context;
  return answer.post(gameSharePost(serverWords, await awaitAloud(context, player.share(id))));
}

export const reviewControls = {
  review: (context, { id }) => showReview(context, id),
  open: (context, { id }) => showReview(context, id),

  reviewPage: (context, { id, kind, moment, step }) => turnTo(context, id, { kind, moment, step }),
  reviewGo: (context, { id, page }) => turnTo(context, id, page),
  reviewPick: (context, { id, moment, step, move }) =>
    turnTo(context, id, { kind: 'moment', moment, step, picked: unwrap(parseMove(move)) }),
  async tryFrom(context, { id, kind, moment, step }) {
    const { words, player, answer } = context;
    const game = await player.practise(id, { kind, moment, step });
    return answer.post(boardPost(words, game, { news: smallPrint(words.review.practice) }));
  },

  share,
  sharePast: share,
} satisfies Partial<Handlers>;
