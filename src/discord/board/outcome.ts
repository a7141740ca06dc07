// What an ended game earned, and what the other player of a duel is told.

import { JOINS_TO_WIN } from '../../engine/position.ts';
import type { ChallengeView, GameView, Outcome, Placing } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { headToHead, rematchButton, standingsButton } from '../message/challenge.ts';
import { safeName } from '../message/names.ts';
import { buttonRows, type Post } from '../message/post.ts';
import { namedResult } from '../message/results.ts';
import { dotted, duration, lines, sentences, userMention } from '../message/text.ts';
import { titleText } from '../message/titles.ts';
import { givingUpLines, streakLines } from './stakes.ts';

export const placingText = (words: Words, placing: Placing): string =>
  words.outcome.placing[placing.board](placing);

function earnings(words: Words, { earned, away, removed, winStreak, dailyStreak, placing }: Outcome): string {
  const said = words.outcome;
  const gains = dotted(
    earned.ranked > 0 && said.rankedWin,
    earned.points > 0 && said.points({ count: earned.points }),
    earned.ranked === 0 && earned.wins > 0 && said.anyWin,
  );
  return lines(
    gains && sentences(gains, away && said.away),
    away === 'dm' && said.inDm,
    earned.ranked > 0 && earned.points === 0 && said.noPoints,
    dotted(
      winStreak > 1 && said.winStreak({ count: winStreak }),
      dailyStreak > 0 && said.dailyStreak({ count: dailyStreak }),
    ),
    placing && `${placingText(words, placing)}.`,
    removed && said.removed,
  );
}

export const endingText = (words: Words, { status, activeMs, joined }: GameView): string =>
  status === 'won'
    ? words.outcome.won({ time: duration(activeMs) })
    : words.outcome.givenUp({ joined, of: JOINS_TO_WIN });

export const outcomeText = (words: Words, { status }: GameView, outcome: Outcome): string =>
  status === 'won'
    ? lines(earnings(words, outcome), sentences(...streakLines(words, outcome.stakes, 'after')))
    : sentences(...givingUpLines(words, outcome.stakes, 'after'));

/** Undefined if the viewer's result does not stand. */
export function duelFinish(words: Words, duel: ChallengeView): Post | undefined {
  const { own, finished } = duel.standings;
  if (!own) return undefined;
  const other = [duel.challenger, duel.friend].find(
    (party) => party && party.player !== own.player && !party.removed,
  )?.player;
  const mention = other && userMention(other);
  const news = sentences(
    words.challenge.finished({
      name: safeName(words, own.name),
      result: namedResult(own),
      title: titleText(words, duel.title),
    }),
    finished > 1 && words.challenge.place({ rank: own.rank, of: finished }),
    mention && (finished > 1 || duel.isClosed ? mention : words.challenge.yourTurn({ mention })),
  );
  return {
    content: lines(news, headToHead(words, duel)),
    rows: buttonRows(standingsButton(words, duel), rematchButton(words, duel)),
    ping: other,
    needsAudience: true,
  };
}
