// What is said of a challenge away from its own post: a finish, and news from elsewhere.

import { userMention } from 'discord.js';
import type { ChallengeNews, ChallengeView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import type { InteractionContext } from '../context.ts';
import { standingsButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { type Button, button, buttonRows, note, type Post } from '../message/post.ts';
import { namedResult, standingsLines } from '../message/results.ts';
import { standingsRows, withResults } from '../message/results-picture.ts';
import { dotted, lines, sentences, smallPrint } from '../message/text.ts';
import { titleText } from '../message/titles.ts';
import { track } from '../server/tracking.ts';

const FINISHERS_SHOWN = 5;

export const challengerName = (words: Words, { challenger }: ChallengeView): string | undefined =>
  challenger?.name === undefined ? undefined : safeName(words, challenger.name);

/** Nobody accepts their own challenge, so a button that is meant for the challenger says Play. */
export const acceptButton = (words: Words, challenge: { id: string }, isForChallenger = false): Button =>
  button(words.challenge.buttons[isForChallenger ? 'play' : 'accept'], buttonId('accept', challenge), 'good');

export const rematchButton = (words: Words, { id, rivalry }: ChallengeView): Button | false | undefined =>
  rivalry?.isSettled &&
  button(words.challenge.buttons.rematch, buttonId('rematch', { id, rival: rivalry.rival.player }), 'main');

/** Says who beat whom, once both players of a duel have a result. */
export function duelVerdict(words: Words, { isDuel, standings }: ChallengeView): string | undefined {
  const [first, second] = standings.top;
  if (!isDuel || !first || !second) return undefined;
  const names = { one: safeName(words, first.name), other: safeName(words, second.name) };
  return second.rank === 1 ? words.challenge.tied(names) : words.challenge.beat(names);
}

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

/** A duel's result pings the player who finished first, and has waited for it. */
export function resultPost(words: Words, challenge: ChallengeView): Post {
  const standings = { ...challenge.standings, own: undefined };
  const verdict = duelVerdict(words, challenge);
  if (!verdict) return { content: smallPrint(words.challenge.resultGone) };
  const waiting = standings.top.toSorted((a, b) => (a.endedAt ?? 0) - (b.endedAt ?? 0))[0]?.player;
  const news = lines(sentences(verdict, waiting && userMention(waiting)), headToHead(words, challenge));
  const heading = { title: words.challenge.duel, caption: titleText(words, challenge.title) };
  return {
    ...withResults(words, news, standingsLines(words, standings), standingsRows(words, standings), heading),
    rows: buttonRows(standingsButton(words, challenge), rematchButton(words, challenge)),
    ping: waiting,
    needsAudience: true,
  };
}

/** Tells of the viewer's finish, unless their result does not stand or has settled a duel. */
export function finishPost(words: Words, challenge: ChallengeView): Post | undefined {
  const { standings, challenger, friend, isDuel, isClosed, rivalry } = challenge;
  const { own, finished } = standings;
  if (!own || duelVerdict(words, challenge)) return undefined;
  const parties = isDuel ? [challenger, friend] : [];
  const other = parties.find((party) => party && party.player !== own.player && !party.removed)?.player;
  const mention = other && userMention(other);
  const isTheirTurn = !!mention && !isClosed && !rivalry?.isSettled;
  const news = sentences(
    words.challenge.finished({
      name: safeName(words, own.name),
      result: namedResult(own),
      title: titleText(words, challenge.title),
    }),
    finished > 1 && words.challenge.place({ rank: own.rank, of: finished }),
    isTheirTurn ? words.challenge.yourTurn({ mention }) : mention,
  );
  return {
    content: lines(news, headToHead(words, challenge)),
    rows: buttonRows(
      isTheirTurn && acceptButton(words, challenge, other === challenger?.player),
      standingsButton(words, challenge),
      rematchButton(words, challenge),
    ),
    ping: other,
    needsAudience: true,
  };
}

export function newsPost(words: Words, { challenge, finishers }: ChallengeNews, viewer: string): Post {
  const accept =
    challenge.canAccept && acceptButton(words, challenge, viewer === challenge.challenger?.player);
  if (finishers.length === 0 && !challenge.isClosed) {
    return note(words.challenge.rematchOffered({ name: challengerName(words, challenge) }), accept);
  }
  const { own } = challenge.standings;
  const content = lines(
    words.challenge.news({ title: titleText(words, challenge.title) }),
    duelVerdict(words, challenge),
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
  return note(content, accept, standingsButton(words, challenge), rematchButton(words, challenge));
}

/** Where the bot is not in the server, Discord allows five follow-ups to one click. */
const ANNOUNCEMENTS = 3;

/** This follows the board of a game that has just ended. */
export async function announceFinish(context: InteractionContext, game: string): Promise<void> {
  const { serverWords, player, answer } = context;
  for (const challenge of player.challengesToTell(game).slice(0, ANNOUNCEMENTS)) {
    const finish = finishPost(serverWords, challenge);
    if (finish) await answer.post(finish);
    else if (duelVerdict(serverWords, challenge)) {
      const result = resultPost(serverWords, challenge);
      await track(context, 'result', challenge.id, await answer.postAndLocate(result), result);
    }
  }
}
