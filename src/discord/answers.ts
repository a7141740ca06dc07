// Every answer passes through here on its way to the transport.

import type { Player } from '../play/index.ts';
import type { Words } from '../words/index.ts';
import type { Answers } from './context.ts';
import type { Post } from './message/post.ts';
import { channelMention, lines, smallPrint } from './message/text.ts';
import type { Responder } from './transport/responder.ts';

/** In a quiet server, new messages outside the home channel are private. */
export function answersFor(words: Words, responder: Responder, player: Player, channelId: string): Answers {
  const hushedFor = (): string | undefined => {
    const { quiet, channel } = player.home();
    return quiet && channel && channel !== channelId ? channel : undefined;
  };
  const hush = (post: Post): Post => {
    const channel = !post.private && hushedFor();
    if (!channel) return post;
    const where =
      post.needsAudience && smallPrint(words.common.keptInHome({ channel: channelMention(channel) }));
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
