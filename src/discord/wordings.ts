// Each kind of post in the outbox gets its wording here. The type makes a kind without one a compile error.
import type { NoticeOf, PostName } from '../play/index.ts';
import type { Words } from '../words/index.ts';
import { finishId, finishPost, podiumPost, resultPost, resultsId } from './challenge/announcements.ts';
import { challengePost } from './challenge/messages.ts';
import { dayPost, dayPostId } from './daily/day-post.ts';
import type { Post } from './message/post.ts';
import { seasonEndId, seasonEndPost } from './server/seasons.ts';
import { trackedBoardPost } from './shared-board/message.ts';

interface Wording<Notice> {
  post(words: Words, notice: Notice): Post;
  /**
   * Gives the id of a button that no other post in the channel has, so that the post can be found after a
   * crash.
   */
  marker?(notice: Notice): string | undefined;
}

type Worded = Exclude<PostName, 'crown'>;

const WORDINGS: { readonly [Name in Worded]: Wording<NoticeOf<Name>> } = {
  day: { post: dayPost, marker: ({ day }) => dayPostId(day) },
  card: { post: challengePost },
  podium: { post: podiumPost, marker: ({ challenge }) => resultsId(challenge) },
  finish: { post: finishPost, marker: finishId },
  result: { post: resultPost, marker: resultsId },
  together: { post: trackedBoardPost },
  season: { post: seasonEndPost, marker: ({ season }) => season && seasonEndId(season) },
};

export function word(words: Words, kind: string, notice: unknown): { post: Post; marker?: string } {
  const wording: Wording<unknown> = WORDINGS[kind as Worded];
  return { post: wording.post(words, notice), marker: wording.marker?.(notice) };
}
