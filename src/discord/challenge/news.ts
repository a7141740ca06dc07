// A player who cannot see a challenge's post is told its news in private, with these messages.

import type { ChallengeNews, ChallengeView, Entry } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { standingsButton } from '../message/buttons.ts';
import { safeName } from '../message/names.ts';
import { note, type Post } from '../message/post.ts';
import { namedResult } from '../message/results.ts';
import { leadText } from '../message/results-picture.ts';
import { lines, sentences } from '../message/text.ts';
import { titleText } from '../message/titles.ts';
import { acceptButton, duelVerdict, headToHead, rematchButton, sideName } from './match.ts';

const FINISHERS_SHOWN = 5;

function finishLines(
  words: Words,
  { standings: { own } }: ChallengeView,
  finishers: readonly Entry[],
): string {
  const { theirs, moreFinished, yours } = words.results;
  const more = finishers.length - FINISHERS_SHOWN;
  return lines(
    ...finishers
      .slice(0, FINISHERS_SHOWN)
      .map((entry) => theirs({ name: safeName(words, entry.name), result: namedResult(entry) })),
    more > 0 && moreFinished({ count: more }),
    own && yours({ result: namedResult(own) }),
  );
}

/** Gives the reader's own rank, and who came first unless they did. */
function closeLines(words: Words, { standings: { own, top, finished } }: ChallengeView): string {
  const said = words.challenge;
  return lines(
    sentences(said.hasClosed, own?.rank !== 1 && (leadText(words, top, true) || said.nobodyFinished)),
    own && said.yourRank({ rank: own.rank, of: finished }),
  );
}

export function newsPost(words: Words, news: ChallengeNews, viewer: string): Post {
  const { challenge } = news;
  const { canAccept, challenger, isDuel, title } = challenge;
  const accept = canAccept && acceptButton(words, challenge, viewer === challenger?.player);
  if (news.kind === 'rematch')
    return note(words.challenge.rematchOffered({ name: sideName(words, challenger) }), accept);
  // A tournament's close is not about two players, so it has no head-to-head score and offers no rematch.
  const isOfMatch = isDuel || news.kind === 'finishes';
  // A duel closes with no verdict if a player has erased their data, or an admin has ruled out a result.
  const verdict = duelVerdict(words, challenge);
  const content = lines(
    words.challenge.news({ title: titleText(words, title) }),
    verdict,
    news.kind === 'finishes'
      ? finishLines(words, challenge, news.finishers)
      : !verdict && (isDuel ? words.challenge.resultGone : closeLines(words, challenge)),
    isOfMatch && headToHead(words, challenge),
  );
  return note(
    content,
    accept,
    standingsButton(words, challenge),
    isOfMatch && rematchButton(words, challenge),
  );
}
