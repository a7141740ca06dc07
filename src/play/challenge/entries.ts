// Which game is a player's entry in a challenge.

import type { DealNumber } from '../../engine/deal-number.ts';
import type { Challenge, Game } from '../../store/records.ts';
import { audienceOf, isInAudience } from '../core/audience.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { finish } from './endings.ts';

export function findChallenge({ store }: PlayerContext, id: string): Challenge {
  const challenge = store.challenges.get(id);
  if (!challenge) throw new Refusal('no-such-challenge');
  return challenge;
}

export const isParty = ({ challenger, friend }: Challenge, player: string): boolean =>
  player === challenger || player === friend;

/** A player who enters from away, by the code or by the number, is a guest and does not become known in the challenge's place. */
export function enter(context: InWrite<PlayerContext>, challenge: Challenge, game: Game): Game {
  const { store, player, place } = context;
  store.players.introduce(context, place);
  store.challenges.enter(challenge.id, player, game.id, isInAudience(context, challenge) ? null : place);
  if (game.status !== 'open') finish(context, challenge, game);
  return { ...game, entered: true };
}

/**
 * The challenges that a game begun now by that deal's number is entered in: those whose post the player may have
 * read the number on.
 */
export function challengesAwaiting(context: PlayerContext, deal: DealNumber): Challenge[] {
  const { store, player } = context;
  const isSeen = (challenge: Challenge): boolean =>
    isInAudience(context, challenge) || store.players.name(player, audienceOf(challenge)) !== undefined;
  return store.challenges
    .onDeal(deal)
    .filter(
      (challenge) =>
        challenge.closesAt === null &&
        (isParty(challenge, player) || (!challenge.named && isSeen(challenge))),
    );
}
