// Handlers answer through these functions, which apply the server's quiet mode and the player's choice of
// text over pictures before a post goes to the transport.

import { channelMention } from 'discord.js';
import type { Player } from '../play/index.ts';
import type { Words } from '../words/index.ts';
import type { Answers } from './context.ts';
import type { Post } from './message/post.ts';
import { lines, smallPrint } from './message/text.ts';
import type { Responder } from './transport/responder.ts';

export function answersFor(words: Words, responder: Responder, player: Player, channelId: string): Answers {
  const hushedFor = (): string | undefined => {
    const { quiet, channel } = player.setUp();
    return quiet && channel && channel !== channelId ? channel : undefined;
  };
  /** In a quiet server, new messages outside the home channel are private. */
  const hush = (post: Post): Post => {
    const channel = !post.private && hushedFor();
    if (!channel) return post;
    const where =
      post.needsAudience && smallPrint(words.common.keptInHome({ channel: channelMention(channel) }));
    return { ...post, content: lines(post.content, where), private: true };
  };
  /** Replaces a picture of results with its text, for a player who has chosen to read lists. */
  const readable = (post: Post): Post =>
    post.picture?.yieldsToText && player.readsLists()
      ? { ...post, content: lines(post.content, post.picture.standIn()), picture: undefined }
      : post;
  return {
    post: (post) => responder.post(hush(readable(post))),
    // The whole channel reads what these two post, and the bot may edit it later, so they ignore one player's
    // choice of text.
    postAndLocate: (post) => responder.postAndLocate(hush(post)),
    announce: (post) => responder.postAndLocate(post),
    hushedFor,
    // A private post must not replace a message that others can see, so it is sent as a new message.
    update: (post) =>
      post.private && !responder.isPrivate
        ? responder.post(readable(post))
        : responder.update(readable(post)),
    acknowledge: () => responder.acknowledge(),
    isPrivate: responder.isPrivate,
    showings: responder.showings,
  };
}
