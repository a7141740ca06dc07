import type { Challenge, Game } from '../../store/records.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { isAtHome } from './rivals.ts';

/** Sees to it that the challenger, or a duel's other player, hears of a finish that came out of their sight. */
export function reportFinish(context: InWrite<PlayerContext>, challenge: Challenge): void {
  const { store, player, channel } = context;
  const listener = challenge.challenger === player ? challenge.friend : challenge.challenger;
  // A duel's finish is announced in any channel of its server.
  const isInSight =
    isAtHome(context, challenge) && (challenge.named || (challenge.channel ?? channel) === channel);
  if (listener && !isInSight) store.challenges.addNews(listener, { challenge: challenge.id, rival: player });
}

export function reportFinishes(context: InWrite<PlayerContext>, game: Game): void {
  if (game.entered)
    for (const challenge of context.store.challenges.ofGame(game.id)) reportFinish(context, challenge);
}
