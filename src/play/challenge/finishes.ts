// Where a finish is told: in this channel, under the challenge's post, or in private later on.
import type { Challenge } from '../../store/records.ts';
import { isInAudience } from '../core/audience.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { challengeStandings } from './rivals.ts';

const isAtItsPost = (context: PlayerContext, challenge: Challenge): boolean =>
  isInAudience(context, challenge) && (challenge.channel ?? context.channel) === context.channel;

/** A duel's finish is announced anywhere in its audience. Any other is announced only under a post that the bot cannot edit. */
export function isToldHere(context: PlayerContext, challenge: Challenge): boolean {
  if (challenge.named) return isInAudience(context, challenge);
  return isAtItsPost(context, challenge) && !context.store.outbox.latest('card', challenge.id);
}

/** Says whether a player entered from elsewhere, or was offered a rematch where they have never played. */
function cannotSeePost(
  { store }: PlayerContext,
  { id, place, rematchOf }: Challenge,
  player: string,
): boolean {
  if (store.challenges.gameOf(id, player)) return store.challenges.viaOf(id, player) !== undefined;
  return rematchOf !== null && store.players.name(player, place) === undefined;
}

/** Sees to it that rivals hear of a finish that came out of their sight. */
export function reportFinish(context: InWrite<PlayerContext>, challenge: Challenge): void {
  const { store, player } = context;
  const listener = challenge.challenger === player ? challenge.friend : challenge.challenger;
  const rivals = listener
    ? [listener]
    : player === challenge.challenger
      ? store.challenges.enteredFromAway(challenge.id)
      : [];
  for (const rival of rivals)
    if (rival !== player && cannotSeePost(context, challenge, rival))
      store.challenges.addNews(rival, { challenge: challenge.id, rival: player });
  if (!listener || isAtItsPost(context, challenge) || isToldHere(context, challenge)) return;
  const post = challenge.named && store.outbox.latest('card', challenge.id);
  if (!post) store.challenges.addNews(listener, { challenge: challenge.id, rival: player });
  else if (challengeStandings(context, challenge).summary().finished === 2)
    store.outbox.plan({ ...post, kind: 'result', subject: challenge.id });
  else store.outbox.plan({ ...post, kind: 'finish', subject: challenge.id }, player);
}
