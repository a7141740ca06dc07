import type { DealNumber } from '../../engine/deal-number.ts';
import type { ChallengeView, EntryQuestion } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { cancelButton, pageButtons, questionRows, standingsButton } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { ACCENT, button, buttonRows, note, type Post } from '../message/post.ts';
import { briefResult, podiumLines, reviewMenu, standingsLines } from '../message/results.ts';
import { dotted, lines, sentences, smallPrint, timestamp, userMention } from '../message/text.ts';
import { titleText } from '../message/titles.ts';
import { acceptButton, challengerName, headToHead, rematchButton } from './finishes.ts';

const ROWS_IN_A_POST = 5;

/** Who challenges whom, to what, and until when. */
function termsOf(words: Words, challenge: ChallengeView): string {
  const { title, grade, friend, isDuel, closesAt, isClosed, chosen } = challenge;
  const said = words.challenge;
  const name = challengerName(words, challenge);
  return lines(
    isDuel ? said.toFriend({ name, mention: friend && userMention(friend.player) }) : said.toAll({ name }),
    dotted(`**${titleText(words, title)}**`, grade.difficulty && words.common.grades[grade.difficulty]),
    !grade.difficulty && !isClosed && (grade.verdict === 'unwinnable' ? said.unwinnable : said.undecided),
    closesAt !== undefined &&
      sentences(
        isClosed ? said.hasClosed : said.closes({ when: timestamp(closesAt, 'R') }),
        chosen && said.chosen,
      ),
  );
}

function resultsOf(
  words: Words,
  { standings, progress, challenger }: ChallengeView,
  isLive: boolean,
): string | undefined {
  if (isLive)
    return standings.played > 0 ? standingsLines(words, standings, ROWS_IN_A_POST, progress) : undefined;
  const theirs = standings.rows.find(({ player }) => player === challenger?.player);
  return theirs && words.challenge.toBeat({ result: briefResult(words, theirs) });
}

/**
 * It has no embed, since a phone copies only a message's text and the code must come along. A post that the bot
 * cannot edit is not `isLive`, and leaves to its button the standings, which would go out of date.
 */
export function challengePost(words: Words, challenge: ChallengeView, isLive = true): Post {
  const { isClosed, isDuel, friend, standings } = challenge;
  const isOpen = !isClosed && !(isDuel && (!friend || standings.finished === 2));
  return {
    content: lines(
      termsOf(words, challenge),
      resultsOf(words, challenge, isLive),
      headToHead(words, challenge),
      isOpen && smallPrint(words.challenge.playAnywhere(challenge)),
    ),
    rows: buttonRows(isOpen && acceptButton(words, challenge), standingsButton(words, challenge)),
    ping: challenge.friend?.player,
  };
}

export const unwinnableQuestion = (words: Words, deal: DealNumber, postAnyway: string): Post => ({
  content: words.challenge.askToPost({ deal }),
  rows: questionRows([button(words.challenge.buttons.postAnyway, postAnyway)], cancelButton(words)),
  private: true,
});

export const rematchPosted = (words: Words, challenge: ChallengeView): Post =>
  note(words.challenge.rematchPosted, acceptButton(words, challenge));

export function entryQuestion(words: Words, { challenge, shown, handicap }: EntryQuestion): Post {
  const said = words.challenge;
  const agree = handicap ? said.buttons.playAnyway : said.buttons.accept;
  return {
    content: lines(
      shown && `${termsOf(words, challenge)}\n`,
      shown && said.shownIn[shown.where]({ name: safeName(words, shown.name) }),
      handicap && said.handicaps[handicap],
    ),
    rows: questionRows([button(agree, buttonId('acceptAnyway', challenge), 'good')], cancelButton(words)),
    private: true,
  };
}

/** Guests are no members, so an admin cannot pick them in a command, and needs their ids. */
function guestIds(words: Words, { standings, progress }: ChallengeView): string | false {
  const guests = [...standings.rows, ...progress].filter(({ isGuest }) => isGuest);
  const ids = guests.map(({ name, player }) => `${safeName(words, name)} \`${player}\``);
  return ids.length > 0 && smallPrint(sentences(words.challenge.guests, dotted(...ids)));
}

export function standingsPost(words: Words, challenge: ChallengeView, viewer: string): Post {
  const { id, standings, progress, rivalry, challenger, title, isClosed } = challenge;
  const isRival = viewer === challenger?.player || viewer === rivalry?.rival.player;
  const offersReviews = title.kind === 'deal' && (isClosed || standings.own);
  return {
    embed: {
      title: dotted(words.common.standings, titleText(words, title)),
      description: lines(
        standingsLines(words, standings, standings.rows.length, progress),
        headToHead(words, challenge),
        isClosed && words.challenge.hasClosed,
        challenge.isForAdmin && guestIds(words, challenge),
      ),
      footer: { text: words.challenge.rules },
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
    content: words.challenge.podium({ name: challengerName(words, challenge) }),
    embed: {
      title: titleText(words, title),
      description: lines(results, smallPrint(words.challenge.played({ count: standings.played }))),
      color: ACCENT,
    },
    rows: buttonRows(button(words.common.standings, resultsId(challenge))),
  };
}
