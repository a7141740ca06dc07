// Decides which game is a player's entry in a challenge.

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

/** The parties to a challenge are its challenger and, in a duel, the friend. */
export const isParty = ({ challenger, friend }: Challenge, player: string): boolean =>
  player === challenger || player === friend;

/**
 * Makes a game the player's entry. Someone who enters from another server or DM is a guest, and their name is
 * stored only for the place that they are in.
 */
export function enter(context: InWrite<PlayerContext>, challenge: Challenge, game: Game): Game {
  const { store, player, place } = context;
  store.players.introduce(context, place);
  store.challenges.enter(challenge.id, player, game.id, isInAudience(context, challenge) ? null : place);
  if (game.status !== 'open') finish(context, challenge, game);
  return { ...game, entered: true };
}

/**
 * Gives the challenges that the player enters by starting a game with this deal's number. They are those
 * whose post the player may have read the number on. A timed challenge hides its number, so it is never one.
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
