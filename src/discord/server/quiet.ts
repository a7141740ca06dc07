import type { Player } from '../../play/index.ts';
import type { Answers } from '../context.ts';
import type { Post } from '../transport/post.ts';
import type { Responder } from '../transport/responder.ts';
import { lines } from '../words.ts';

/** In a quiet server, new messages outside the home channel are private. */
export function quietly(responder: Responder, player: Player, channelId: string): Answers {
  const hush = (post: Post): Post => {
    if (post.private) return post;
    const { quiet, channel } = player.home();
    if (!quiet || !channel || channel === channelId) return post;
    const where =
      post.needsAudience && `-# Only you can see this here. Others will if you do it in <#${channel}>.`;
    return { ...post, content: lines(post.content, where), private: true };
  };
  return {
    post: (post) => responder.post(hush(post)),
    postAndLocate: (post) => responder.postAndLocate(hush(post)),
    announce: (post) => responder.post(post),
    update: (post) => responder.update(post),
    acknowledge: () => responder.acknowledge(),
    isPrivate: responder.isPrivate,
  };
}
