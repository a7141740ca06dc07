import type { DealNumber } from '../../engine/deal-number.ts';
import type { ChallengeView } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { cancelButton, pageButtons, questionRows } from '../message/buttons.ts';
import { headToHead, rematchButton, standingsButton } from '../message/challenge.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { ACCENT, type Button, button, buttonRows, note, type Post } from '../message/post.ts';
import { podiumLines, reviewMenu, standingsLines } from '../message/results.ts';
import { dotted, lines, smallPrint, timestamp, userMention } from '../message/text.ts';
import { titleText } from '../message/titles.ts';

const ROWS_IN_A_POST = 5;

const acceptButton = (words: Words, challenge: ChallengeView): Button =>
  button(words.challenge.buttons.accept, buttonId('accept', challenge), 'good');

const challengerOf = (words: Words, { challenger }: ChallengeView): string | undefined =>
  challenger?.name === undefined ? undefined : safeName(words, challenger.name);

function gradeLine(
  { challenge: said, common }: Words,
  { grade: { verdict, difficulty, fair } }: ChallengeView,
): string {
  if (difficulty) return (fair ? said.fair : said.winnable)({ grade: common.grades[difficulty] });
  return verdict === 'unwinnable' ? said.unwinnable : said.undecided;
}

function termsOf({ challenge: said }: Words, { title, closesAt, isClosed, chosen }: ChallengeView): string {
  return lines(
    closesAt !== undefined && chosen && said.chosen,
    closesAt !== undefined &&
      (isClosed
        ? said.closed({ when: timestamp(closesAt, 'f') })
        : said.closes({ when: timestamp(closesAt, 'R') })),
    !isClosed && said.rules,
    title.kind === 'deal' && smallPrint(said.playAnywhere(title)),
  );
}

export function challengePost(words: Words, challenge: ChallengeView): Post {
  const { friend, isDuel, standings } = challenge;
  const name = challengerOf(words, challenge);
  const description = lines(
    gradeLine(words, challenge),
    headToHead(words, challenge),
    standings.played > 0 && `\n${standingsLines(words, standings, ROWS_IN_A_POST)}`,
    `\n${termsOf(words, challenge)}`,
  );
  return {
    content: isDuel
      ? words.challenge.toFriend({ name, mention: friend && userMention(friend.player) })
      : words.challenge.toAll({ name }),
    embed: { title: titleText(words, challenge.title), description, color: ACCENT },
    rows: buttonRows(
      !challenge.isClosed && acceptButton(words, challenge),
      standingsButton(words, challenge),
    ),
  };
}

export const unwinnableQuestion = (words: Words, deal: DealNumber, postAnyway: string): Post => ({
  content: words.challenge.askToPost({ deal }),
  rows: questionRows([button(words.challenge.buttons.postAnyway, postAnyway)], cancelButton(words)),
  private: true,
});

export const rematchPosted = (words: Words, challenge: ChallengeView): Post =>
  note(words.challenge.rematchPosted, acceptButton(words, challenge));

export const seenQuestion = (words: Words, id: string, how: 'repeat' | 'erased'): Post => ({
  content: words.challenge.seenBefore[how],
  rows: questionRows(
    [button(words.challenge.buttons.playAnyway, buttonId('acceptAnyway', { id }), 'main')],
    cancelButton(words),
  ),
  private: true,
});

export function standingsPost(words: Words, challenge: ChallengeView, viewer: string): Post {
  const { id, standings, rivalry, challenger, title, isClosed } = challenge;
  const isRival = viewer === challenger?.player || viewer === rivalry?.rival.player;
  const offersReviews = title.kind === 'deal' && (isClosed || standings.own);
  return {
    embed: {
      title: dotted(words.common.standings, titleText(words, title)),
      description: lines(
        standingsLines(words, standings),
        headToHead(words, challenge),
        isClosed && words.challenge.hasClosed,
      ),
      color: ACCENT,
    },
    rows: [
      ...(offersReviews ? reviewMenu(words, standings) : []),
      ...buttonRows(
        ...pageButtons(words, standings, (page) => buttonId('standingsPage', { id, page })),
        isRival && rematchButton(words, challenge),
      ),
    ],
    private: true,
  };
}

export const resultsId = (challenge: ChallengeView): string => buttonId('results', challenge);

export function podiumPost(words: Words, challenge: ChallengeView): Post {
  const { standings, title } = challenge;
  const results =
    podiumLines(words, standings) ||
    (standings.finished > 0 ? standingsLines(words, standings, 3) : words.challenge.nobodyFinished);
  return {
    content: words.challenge.podium({ name: challengerOf(words, challenge) }),
    embed: {
      title: titleText(words, title),
      description: lines(results, smallPrint(words.challenge.played({ count: standings.played }))),
      color: ACCENT,
    },
    rows: buttonRows(button(words.common.standings, resultsId(challenge))),
  };
}
