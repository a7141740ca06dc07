import type { Challenge, Game } from '../../store/records.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { planDuelFinish } from '../core/tracking.ts';
import { isAtHome } from './rivals.ts';

const isAtItsPost = (context: PlayerContext, challenge: Challenge): boolean =>
  isAtHome(context, challenge) && (challenge.channel ?? context.channel) === context.channel;

/** A duel's finish is announced anywhere at its home. Any other only under a post that the bot cannot edit. */
export function isToldHere(context: PlayerContext, challenge: Challenge): boolean {
  if (challenge.named) return isAtHome(context, challenge);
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
  if (challenge.named && planDuelFinish(context, challenge, player)) return;
  store.challenges.addNews(listener, { challenge: challenge.id, rival: player });
}

export function reportFinishes(context: InWrite<PlayerContext>, game: Game): void {
  if (game.entered)
    for (const challenge of context.store.challenges.ofGame(game.id)) reportFinish(context, challenge);
}
