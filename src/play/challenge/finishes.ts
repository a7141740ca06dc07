// Where a finish is told: in this channel, under the challenge's post, or in private later on.
import type { Challenge } from '../../store/records.ts';
import { isInAudience } from '../core/audience.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';

const isAtItsPost = (context: PlayerContext, challenge: Challenge): boolean =>
  isInAudience(context, challenge) && (challenge.channel ?? context.channel) === context.channel;

/** A duel's finish is announced anywhere in its audience. Any other is announced only under a post that the bot cannot edit. */
export function isToldHere(context: PlayerContext, challenge: Challenge): boolean {
  if (challenge.named) return isInAudience(context, challenge);
  return isAtItsPost(context, challenge) && !context.store.outbox.latest('card', challenge.id);
}

/** Sees to it that rivals hear of a finish that came out of their sight. */
export function reportFinish(context: InWrite<PlayerContext>, challenge: Challenge): void {
  const { store, player } = context;
  if (player === challenge.challenger && !challenge.named) {
    // Those who came by its code cannot see its post.
    for (const guest of store.challenges.enteredFromAway(challenge.id))
      if (guest !== player) store.challenges.addNews(guest, { challenge: challenge.id, rival: player });
  }
  const listener = challenge.challenger === player ? challenge.friend : challenge.challenger;
  if (!listener || isAtItsPost(context, challenge) || isToldHere(context, challenge)) return;
  const post = challenge.named && store.outbox.latest('card', challenge.id);
  if (post) store.outbox.plan({ ...post, kind: 'finish', subject: challenge.id }, player);
  else store.challenges.addNews(listener, { challenge: challenge.id, rival: player });
}
