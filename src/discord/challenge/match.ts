// A match is two players' entries side by side. The messages of a challenge take its words, card and buttons
// from here.

import type { ChallengeView, Side } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { buttonId } from '../message/custom-id.ts';
import { type Duellist, scoreText, withDuel } from '../message/duel.ts';
import { safeName } from '../message/names.ts';
import { type Button, button, type Post } from '../message/post.ts';
import { dotted } from '../message/text.ts';
import { titleText } from '../message/titles.ts';

export const sideName = (words: Words, side?: Side): string | undefined =>
  side?.person && safeName(words, side.person.name);

/** Nobody accepts their own challenge, so a button that is meant for the challenger says Play. */
export const acceptButton = (words: Words, challenge: { id: string }, isForChallenger = false): Button =>
  button(words.challenge.buttons[isForChallenger ? 'play' : 'accept'], buttonId('accept', challenge), 'good');

export const rematchButton = (words: Words, { id, match }: ChallengeView): Button | false | undefined =>
  match?.isOver &&
  button(words.challenge.buttons.rematch, buttonId('rematch', { id, rival: match.rival.player }), 'main');

/** Says how a duel ended, once it has. */
export function duelVerdict(words: Words, { isDuel, match }: ChallengeView): string | undefined {
  const verdict = isDuel ? match?.verdict : undefined;
  if (!verdict) return undefined;
  const said = words.challenge;
  if (verdict.kind === 'timed-out') return said.timedOut({ name: sideName(words, verdict.finisher) });
  const names = {
    one: safeName(words, verdict.first.result.name),
    other: safeName(words, verdict.second.result.name),
  };
  return verdict.kind === 'tied' ? said.tied(names) : said.beat(names);
}

export function headToHead(words: Words, { match }: ChallengeView): string | undefined {
  const [one, other] = [sideName(words, match?.challenger), sideName(words, match?.rival)];
  return one && other && scoreText(words, one, other, match?.score);
}

/**
 * Puts the duel's card under the news. `isLive` is false for a post that the bot cannot edit, whose card then
 * says nothing that would go out of date.
 */
export function withDuelCard(
  words: Words,
  news: string,
  { challenger, friend, match, title, grade, isClosed }: ChallengeView,
  isLive = true,
): Pick<Post, 'content' | 'picture'> {
  const winner = match?.verdict?.kind === 'won' ? match.verdict.first.player : undefined;
  const duellist = (side?: Side): Duellist => ({
    person: side?.person,
    isGuest: (side?.result ?? side?.progress)?.isGuest,
    result: side?.result,
    joined: isLive ? side?.progress?.joined : undefined,
    isWinner: !!side && side.player === winner,
    isUntold: !isLive || !side || side.isRemoved,
  });
  return withDuel(words, news, {
    caption: dotted(
      title.kind === 'deal' && titleText(words, title),
      grade.difficulty && words.common.grades[grade.difficulty],
    ),
    sides: [duellist(challenger), duellist(friend)],
    isOver: match?.isOver ?? isClosed,
    score: match?.score,
  });
}
