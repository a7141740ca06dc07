// Every answer passes through here on its way to the transport.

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
  /** Gives a player who reads results as lists the text form of their picture. */
  const readable = (post: Post): Post =>
    post.picture?.yieldsToText && player.readsLists()
      ? { ...post, content: lines(post.content, post.picture.standIn()), picture: undefined }
      : post;
  return {
    post: (post) => responder.post(hush(readable(post))),
    // The bot keeps these two up to date for the whole server, so no one player's setting applies.
    postAndLocate: (post) => responder.postAndLocate(hush(post)),
    announce: (post) => responder.postAndLocate(post),
    hushedFor,
    // What is private never takes the place of a message that others can see.
    update: (post) =>
      post.private && !responder.isPrivate
        ? responder.post(readable(post))
        : responder.update(readable(post)),
    acknowledge: () => responder.acknowledge(),
    isPrivate: responder.isPrivate,
    showings: responder.showings,
  };
}
