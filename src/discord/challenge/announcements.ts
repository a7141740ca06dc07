// Three announcements can follow a challenge's post: a player's finish, a duel's result and a tournament's
// podium.

import { userMention } from 'discord.js';
import type { ChallengeView, NoticeOf, TournamentEnd } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { withPodium } from '../message/podium.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import { namedResult } from '../message/results.ts';
import { entryRow, leadText } from '../message/results-picture.ts';
import { dotted, lines, sentences, smallPrint } from '../message/text.ts';
import { titleText } from '../message/titles.ts';
import { acceptButton, duelVerdict, headToHead, rematchButton, sideName, withDuelCard } from './match.ts';

// Each of these two ids belongs to one announcement only, so the bot can find that post by it after a crash.
export const resultsId = (challenge: ChallengeView): string => buttonId('results', challenge);
export const finishId = ({ challenge, game }: NoticeOf<'finish'>): string =>
  buttonId('finished', { id: challenge.id, game });

const gone = (words: Words): Post => ({ content: smallPrint(words.challenge.resultGone) });

/** Announces a player's finish. In a duel that is not over, it pings the other player. */
export function finishPost(words: Words, notice: NoticeOf<'finish'>): Post {
  const { challenge } = notice;
  const { standings, isDuel, match, title } = challenge;
  const { own, finished } = standings;
  if (!own) return gone(words);
  const said = words.challenge;
  const sides = isDuel && match && !match.isOver ? [match.challenger, match.rival] : [];
  const next = sides.find(({ player, isRemoved }) => player !== own.player && !isRemoved);
  return {
    content: lines(
      sentences(
        said.finished({ name: safeName(words, own.name), result: namedResult(own) }),
        !isDuel && finished > 1 && said.rank({ rank: own.rank, of: finished }),
        next && said.yourTurn({ mention: userMention(next.player) }),
      ),
      !isDuel && headToHead(words, challenge),
      smallPrint(titleText(words, title)),
    ),
    rows: buttonRows(
      next && acceptButton(words, challenge, next === match?.challenger),
      button(words.common.standings, finishId(notice)),
      !isDuel && rematchButton(words, challenge),
    ),
    ping: next?.player,
  };
}

/** Announces a duel's result. It pings the player who finished first, since they have been waiting for it. */
export function resultPost(words: Words, challenge: ChallengeView): Post {
  const { match } = challenge;
  const verdict = duelVerdict(words, challenge);
  if (!match || !verdict) return gone(words);
  const [waiting] = [match.challenger, match.rival]
    .flatMap(({ player, finishedAt }) => (finishedAt ? { player, finishedAt } : []))
    .sort((a, b) => a.finishedAt - b.finishedAt);
  return {
    ...withDuelCard(words, sentences(verdict, waiting && userMention(waiting.player)), challenge),
    rows: buttonRows(button(words.common.standings, resultsId(challenge)), rematchButton(words, challenge)),
    ping: waiting?.player,
  };
}

export function podiumPost(words: Words, { challenge, rows }: TournamentEnd): Post {
  const { standings, title, challenger } = challenge;
  const said = words.challenge;
  const news = lines(
    sentences(
      said.podium({ name: sideName(words, challenger) }),
      leadText(words, standings.top, true) || said.nobodyFinished,
    ),
    smallPrint(dotted(titleText(words, title), said.played({ count: standings.played }))),
  );
  const heading = {
    title: words.common.titles.tournament,
    caption: words.daily.post.played({ count: standings.played }),
  };
  return {
    ...withPodium(
      words,
      news,
      rows.map((row) => entryRow(words, row)),
      heading,
    ),
    rows: buttonRows(button(words.common.standings, resultsId(challenge))),
  };
}
