import { channelMention, userMention } from 'discord.js';
import type { DealNumber } from '../../engine/deal-number.ts';
import type { ChallengeView, EntryQuestion, GradedDeal } from '../../play/index.ts';
import type { ResultList } from '../../render/results.ts';
import type { Words } from '../../words/index.ts';
import { cancelButton, pageButtons, questionRows, standingsButton } from '../message/buttons.ts';
import { buttonId, menuId } from '../message/custom-id.ts';
import { safeName } from '../message/names.ts';
import { button, buttonRows, note, type Post, userMenuRow } from '../message/post.ts';
import { briefResult, reviewMenu, standingsLines } from '../message/results.ts';
import { leadText, standingsRows, withResults } from '../message/results-picture.ts';
import { dotted, lines, sentences, smallPrint, timestamp } from '../message/text.ts';
import { titleText } from '../message/titles.ts';
import { acceptButton, duelVerdict, headToHead, rematchButton, sideName, withDuelCard } from './match.ts';

const ROWS_IN_A_POST = 5;

/** Says who challenges whom, on which deal, and until when. */
function termsOf(words: Words, challenge: ChallengeView): string {
  const { title, grade, friend, isDuel, closesAt, isClosed, chosen } = challenge;
  const said = words.challenge;
  const name = sideName(words, challenge.challenger);
  return lines(
    isDuel ? said.toFriend({ name, mention: friend && userMention(friend.player) }) : said.toAll({ name }),
    dotted(`**${titleText(words, title)}**`, grade.difficulty && words.common.grades[grade.difficulty]),
    !grade.difficulty && !isClosed && (grade.verdict === 'unwinnable' ? said.unwinnable : said.undecided),
    closesAt !== undefined &&
      sentences(
        isClosed ? !isDuel && said.hasClosed : said.closes({ when: timestamp(closesAt, 'f') }),
        chosen && said.chosen,
      ),
  );
}

const toBeat = (words: Words, { challenger }: ChallengeView): string | undefined =>
  challenger?.result && words.challenge.toBeat({ result: briefResult(words, challenger.result) });

/** Gives a duel's verdict, or the leader of any other challenge once it has more than one player. */
const newsOf = (words: Words, challenge: ChallengeView): string | false | undefined =>
  challenge.isDuel
    ? duelVerdict(words, challenge)
    : challenge.standings.played > 1 && leadText(words, challenge.standings.top, challenge.isClosed);

function pictured(words: Words, content: string, challenge: ChallengeView, isLive: boolean): Post {
  const { isDuel, standings, progress } = challenge;
  if (isDuel) return withDuelCard(words, content, challenge, isLive);
  if (!isLive || standings.played === 0) return { content };
  const list = standingsLines(words, standings, ROWS_IN_A_POST, progress);
  return withResults(words, content, list, standingsRows(words, standings, progress));
}

/**
 * Makes a challenge's post. The code is in its text, since a phone can copy nothing else. `isLive` is false
 * for a post that the bot cannot edit, which leaves out the standings because they would go out of date.
 */
export function challengePost(words: Words, challenge: ChallengeView, isLive = true): Post {
  const { isClosed, isDuel, friend, match, standings } = challenge;
  const isOpen = !isClosed && !(isDuel && (!friend || match?.isOver));
  const content = lines(
    termsOf(words, challenge),
    isLive ? newsOf(words, challenge) : !isDuel && toBeat(words, challenge),
    isOpen && smallPrint(words.challenge.playAnywhere(challenge)),
  );
  const isOnlyForChallenger = isDuel && standings.played === (challenge.awaitsChallenger ? 1 : 2);
  return {
    ...pictured(words, content, challenge, isLive),
    rows: buttonRows(
      isOpen && acceptButton(words, challenge, isOnlyForChallenger),
      standingsButton(words, challenge),
    ),
    ping: friend?.player,
  };
}

export const unwinnableQuestion = (words: Words, deal: DealNumber, postAnyway: string): Post => ({
  content: words.challenge.askToPost({ deal }),
  rows: questionRows([button(words.challenge.buttons.postAnyway, postAnyway)], cancelButton(words)),
  private: true,
});

export const whoQuestion = (words: Words, id: string, { verdict }: GradedDeal): Post => ({
  content: lines(words.challenge.askWho, verdict === 'unwinnable' && words.challenge.unwinnable),
  rows: [
    userMenuRow(words.challenge.pickFriend, menuId('dareFriend', { id })),
    ...buttonRows(button(words.challenge.buttons.everyone, buttonId('dareAll', { id })), cancelButton(words)),
  ],
  private: true,
});

/** Tells a player that their challenge has a post already. `channel` is null if that is in this channel. */
export function postedAlready(
  words: Words,
  challenge: ChallengeView,
  viewer: string,
  channel: string | null,
): Post {
  const said = words.challenge;
  return note(
    lines(
      channel ? said.postedIn({ channel: channelMention(channel) }) : said.postedAlready,
      smallPrint(said.playAnywhere(challenge)),
    ),
    challenge.canAccept && acceptButton(words, challenge, viewer === challenge.challenger?.player),
    standingsButton(words, challenge),
  );
}

export function entryQuestion(
  words: Words,
  { challenge, shown, handicap }: EntryQuestion,
  viewer: string,
): Post {
  const said = words.challenge;
  const agree =
    said.buttons[handicap ? 'playAnyway' : viewer === challenge.challenger?.player ? 'play' : 'accept'];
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

/**
 * Lists the guests' ids for an admin. Guests are not members, so a command's list of users does not offer
 * them.
 */
function guestIds(words: Words, { standings, progress }: ChallengeView): string | false {
  const guests = [...standings.rows, ...progress].filter(({ isGuest }) => isGuest);
  const ids = guests.map(({ name, player }) => `${safeName(words, name)} \`${player}\``);
  return ids.length > 0 && smallPrint(sentences(words.challenge.guests, dotted(...ids)));
}

const headingOf = (words: Words, { title, standings }: ChallengeView): ResultList['heading'] => ({
  title: titleText(words, title),
  caption: words.daily.post.played({ count: standings.played }),
});

export function standingsPost(words: Words, challenge: ChallengeView, viewer: string): Post {
  const { id, standings, progress, match, challenger, title, isClosed, isDuel } = challenge;
  const isRival = viewer === challenger?.player || viewer === match?.rival.player;
  const offersReviews = title.kind === 'deal' && (isClosed || standings.own);
  const news = lines(
    smallPrint(dotted(`**${words.common.standings}**`, titleText(words, title))),
    newsOf(words, challenge),
    headToHead(words, challenge),
    isClosed && !isDuel && words.challenge.hasClosed,
    challenge.isForAdmin && guestIds(words, challenge),
    smallPrint(words.challenge.rules),
  );
  const list = standingsLines(words, standings, standings.rows.length, progress);
  return {
    ...withResults(words, news, list, standingsRows(words, standings, progress), headingOf(words, challenge)),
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
