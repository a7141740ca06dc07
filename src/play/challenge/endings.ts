// Stores a player's finish or a challenge's close, in the same write as the announcements that it causes.
// docs/what-counts.md has a table of who is told what.

import type { Challenge, Game } from '../../store/records.ts';
import { isInAudience } from '../core/audience.ts';
import type { InWrite, PlayerContext, Services } from '../core/context.ts';
import { isLateIn } from './rivals.ts';

/** Private news names its event. A finish is named by its game's id, and these are the other two events. */
export const [CLOSE, REMATCH] = ['close', 'rematch'];

export function tellInPrivate(
  { store }: InWrite<Services>,
  { id, place }: Challenge,
  player: string,
  event: string,
): void {
  store.announcements.addNews({ kind: 'challenge', place, subject: id, event, player });
}

function announce(
  { store }: InWrite<Services>,
  { id, place, channel }: Challenge,
  [kind, event = '']: readonly ['result' | 'podium'] | readonly ['finish', string],
  byBot: boolean,
): void {
  if (channel) store.announcements.add({ kind, place, subject: id, channel, event }, byBot);
}

const partiesOf = ({ challenger, friend }: Challenge): string[] =>
  [challenger, friend].filter((player) => player !== null);

/**
 * Says whether a player is unlikely to see the challenge's post: they entered from another server or DM, or
 * it is a rematch in a place where they have never played.
 */
function cannotSeePost({ store }: Services, { id, place, rematchOf }: Challenge, player: string): boolean {
  if (store.challenges.gameOf(id, player)) return store.challenges.viaOf(id, player) !== undefined;
  return rematchOf !== null && store.players.name(player, place) === undefined;
}

/**
 * Gives the players who want to hear of this player's finish. In a duel that is the opponent. In any other
 * challenge the challenger hears of each finish, and guests hear of the challenger's.
 */
function awaiting({ store, player }: PlayerContext, challenge: Challenge): string[] {
  const hasChallengedEveryone = !challenge.named && player === challenge.challenger;
  const players = hasChallengedEveryone
    ? store.challenges.enteredFromAway(challenge.id)
    : partiesOf(challenge);
  return players.filter((each) => each !== player);
}

/**
 * Makes an ended game the player's result, unless it is late. A duel's finish is announced under its post.
 * Any other finish is announced only if it happens in the post's channel and the bot cannot edit the post.
 * Those who want to hear of it, and will not see it there, are told in private.
 */
export function finish(context: InWrite<PlayerContext>, challenge: Challenge, game: Game): void {
  const { store, player, clock } = context;
  const { id, named, closesAt } = challenge;
  if (isLateIn(context, challenge, game)) return;
  store.challenges.noteFinished(id, player, clock());
  const finishers = partiesOf(challenge).filter((each) => store.challenges.finishedAt(id, each));
  const isDecided = named && finishers.length === 2;
  // Once both have finished, a timed duel closes at once. Otherwise its deadline would announce its end
  // again.
  if (isDecided && closesAt !== null) store.closings.closeChallenge(id);

  const isAtPost = isInAudience(context, challenge) && challenge.channel === context.channel;
  const byBot = challenge.post === 'live' && !(isAtPost && context.isBotMuted);
  // A challenge that is made from an ended game has no post yet, and that post will show the result.
  const isDue = challenge.post !== null && (named || (isAtPost && !store.outbox.latest('card', id)));
  const isAnnounced = isDue && (byBot || (isAtPost && !context.isPlayerMuted));
  if (isAnnounced) announce(context, challenge, isDecided ? ['result'] : ['finish', game.id], byBot);

  const isInSight = isDue ? isAnnounced : isAtPost;
  for (const listener of awaiting(context, challenge))
    if (!isInSight || cannotSeePost(context, challenge, listener))
      tellInPrivate(context, challenge, listener, game.id);
}

/** Closes each challenge whose time has run out. Its end is announced under its post, and to its guests in private. */
export function closeDueChallenges(writing: InWrite<Services>): void {
  const { store, clock } = writing;
  for (const challenge of store.closings
    .dueChallenges(clock())
    .flatMap((id) => store.challenges.get(id) ?? [])) {
    store.closings.closeChallenge(challenge.id);
    announce(writing, challenge, [challenge.named ? 'result' : 'podium'], challenge.post === 'live');
    for (const guest of store.challenges.enteredFromAway(challenge.id))
      tellInPrivate(writing, challenge, guest, CLOSE);
  }
}
