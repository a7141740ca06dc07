// What is said of a challenge away from its own post: a finish, and news from elsewhere.

import type { ChallengeNews, ChallengeView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { InteractionContext } from '../context.ts';
import { standingsButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { type Button, button, buttonRows, note, type Post } from '../message/post.ts';
import { namedResult } from '../message/results.ts';
import { dotted, lines, sentences, userMention } from '../message/text.ts';
import { titleText } from '../message/titles.ts';

const FINISHERS_SHOWN = 5;

export const challengerName = (words: Words, { challenger }: ChallengeView): string | undefined =>
  challenger?.name === undefined ? undefined : safeName(words, challenger.name);

export const acceptButton = (words: Words, challenge: { id: string }): Button =>
  button(words.challenge.buttons.accept, buttonId('accept', challenge), 'good');

export const rematchButton = (words: Words, { id, rivalry }: ChallengeView): Button | undefined =>
  rivalry &&
  button(words.challenge.buttons.rematch, buttonId('rematch', { id, rival: rivalry.rival.player }), 'main');

export function headToHead(words: Words, { rivalry, challenger }: ChallengeView): string | undefined {
  if (!rivalry?.rival.name || !challenger?.name) return undefined;
  const { wins, losses, ties } = rivalry;
  if (wins + losses + ties === 0) return undefined;
  const [one, other] = [safeName(words, challenger.name), safeName(words, rivalry.rival.name)];
  return dotted(
    words.challenge.headToHead({ one, other, wins, losses }),
    ties > 0 && words.challenge.ties({ count: ties }),
  );
}

/** The viewer's finish, which in a duel pings the other player. Undefined if their result does not stand. */
export function finishPost(words: Words, challenge: ChallengeView): Post | undefined {
  const { standings, challenger, friend, isDuel, isClosed } = challenge;
  const { own, finished } = standings;
  if (!own) return undefined;
  const parties = isDuel ? [challenger, friend] : [];
  const other = parties.find((party) => party && party.player !== own.player && !party.removed)?.player;
  const mention = other && userMention(other);
  const news = sentences(
    words.challenge.finished({
      name: safeName(words, own.name),
      result: namedResult(own),
      title: titleText(words, challenge.title),
    }),
    finished > 1 && words.challenge.place({ rank: own.rank, of: finished }),
    mention && (finished > 1 || isClosed ? mention : words.challenge.yourTurn({ mention })),
  );
  return {
    content: lines(news, headToHead(words, challenge)),
    rows: buttonRows(standingsButton(words, challenge), rematchButton(words, challenge)),
    ping: other,
    needsAudience: true,
  };
}

export function newsPost(words: Words, { challenge, finishers }: ChallengeNews): Post {
  const accept = challenge.canAccept && acceptButton(words, challenge);
  if (finishers.length === 0 && !challenge.isClosed) {
    return note(words.challenge.rematchOffered({ name: challengerName(words, challenge) }), accept);
  }
  const { own } = challenge.standings;
  const content = lines(
    words.challenge.news({ title: titleText(words, challenge.title) }),
    challenge.isClosed && words.challenge.hasClosed,
    ...finishers
      .slice(0, FINISHERS_SHOWN)
      .map((entry) =>
        words.results.theirs({ name: safeName(words, entry.name), result: namedResult(entry) }),
      ),
    finishers.length > FINISHERS_SHOWN &&
      words.results.moreFinished({ count: finishers.length - FINISHERS_SHOWN }),
    own && words.results.yours({ result: namedResult(own) }),
  );
  return note(content, accept, standingsButton(words, challenge));
}

/** Where the bot is not in the server, Discord allows five follow-ups to one click. */
const ANNOUNCEMENTS = 3;

/** This follows the board of a game that has just ended. */
export async function announceFinish(context: InteractionContext, game: string): Promise<void> {
  const { serverWords, player, answer } = context;
  for (const challenge of player.challengesToTell(game).slice(0, ANNOUNCEMENTS)) {
    const finish = finishPost(serverWords, challenge);
    if (finish) await answer.post(finish);
  }
}
