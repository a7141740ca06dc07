import type { Player } from '../../play/index.ts';
import type { Answers } from '../context.ts';
import type { Post } from '../transport/post.ts';
import type { Responder } from '../transport/responder.ts';
import { lines } from '../words.ts';

/** In a quiet server, new messages outside the home channel are private. */
export function quietly(responder: Responder, player: Player, channelId: string): Answers {
  const hushedFor = (): string | undefined => {
    const { quiet, channel } = player.home();
    return quiet && channel && channel !== channelId ? channel : undefined;
  };
  const hush = (post: Post): Post => {
    const channel = !post.private && hushedFor();
    if (!channel) return post;
    const where =
      post.needsAudience && `-# Only you can see this, since this server keeps the game in <#${channel}>.`;
    return { ...post, content: lines(post.content, where), private: true };
  };
  return {
    post: (post) => responder.post(hush(post)),
    postAndLocate: (post) => responder.postAndLocate(hush(post)),
    hushedFor,
    announce: (post) => responder.post(post),
    update: (post) => responder.update(post),
    acknowledge: () => responder.acknowledge(),
    isPrivate: responder.isPrivate,
  };
}
