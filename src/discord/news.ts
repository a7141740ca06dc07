// Two kinds of message can follow an answer: announcements that the bot could not post by itself, and the
// player's private news.

import type { Claim, ClaimedNews } from '../play/index.ts';
import type { Logger } from '../support/logger.ts';
import { type Words, wordsFor } from '../words/index.ts';
import { newsPost } from './challenge/news.ts';
import type { InteractionContext } from './context.ts';
import { note, type Post } from './message/post.ts';
import { lines } from './message/text.ts';
import { titleText } from './message/titles.ts';
import { canEditPosts, digestOf } from './server/tracking.ts';
import { troubleNote } from './server/troubles.ts';
import { word } from './wordings.ts';

/**
 * Where the bot is not a member, Discord allows an interaction only five follow-ups. So one interaction tells
 * at most two announcements and two pieces of news, and leaves the rest to the next.
 */
const MOST_MESSAGES = 2;

/**
 * Claims and tells one message after another. The player has had their answer already, so a failure is only
 * logged, and the claim is given back for another interaction to try.
 */
async function tellEach<Claimed extends Claim>(
  { player }: InteractionContext,
  log: Logger,
  next: () => Promise<Claimed | undefined>,
  tell: (claim: Claimed) => Promise<void>,
): Promise<void> {
  try {
    for (let count = 0; count < MOST_MESSAGES; count++) {
      const claim = await next();
      if (!claim) return;
      await tell(claim).catch(async (error: unknown) => {
        await player.giveBack(claim);
        throw error;
      });
    }
  } catch (err) {
    log.warn({ err }, 'An announcement was put off');
  }
}

export function tellAnnouncements(context: InteractionContext, log: Logger): Promise<void> {
  const { player, answer, serverWords, interaction } = context;
  return tellEach(context, log, player.claimAnnouncement, async (claim) => {
    const { notice, language } = claim.reading;
    if (!notice) return player.noteTold(claim);
    const { post } = word(language ? wordsFor(language) : serverWords, claim.delivery.kind, notice);
    const located = await answer.announce(post);
    return located && canEditPosts(interaction)
      ? player.handOver(claim, located.message, digestOf(post))
      : player.noteTold(claim);
  });
}

function privatePost(
  words: Words,
  { challenge, rulings = [] }: ClaimedNews,
  viewer: string,
): Post | undefined {
  if (challenge) return newsPost(words, challenge, viewer);
  const told = rulings.map(({ voided, isHere }) =>
    voided
      ? words.wins[isHere ? 'voidedHere' : 'voidedElsewhere']({ title: titleText(words, voided) })
      : words.leaderboard[isHere ? 'removedHere' : 'removedElsewhere'],
  );
  return told.length > 0 ? note(lines(...told)) : undefined;
}

/** The troubles count as told only once the note has been sent, so the next command tries again if it fails. */
async function tellTroubles({ words, player, answer }: InteractionContext): Promise<void> {
  const troubles = player.newTroubles();
  if (troubles.length === 0) return;
  await answer.post(troubleNote(words, troubles));
  await player.noteTroublesTold(troubles);
}

/**
 * Tells an admin of new troubles, and any player their private news. The bot never starts a DM, so these wait
 * until that person next runs a command or ends a game.
 */
export async function tellNews(context: InteractionContext, log: Logger): Promise<void> {
  const { words, player, answer } = context;
  await tellTroubles(context).catch((err: unknown) => log.warn({ err }, 'A note for an admin was put off'));
  await tellEach(context, log, player.claimNews, async (claim) => {
    const post = privatePost(words, claim, player.id);
    if (post) await answer.post(post);
    await player.noteTold(claim);
  });
}
