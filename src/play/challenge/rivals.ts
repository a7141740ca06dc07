// Decides who plays against whom in a challenge, and who may see whose game.

import type { Challenge, Game, Person } from '../../store/records.ts';
import { audienceOf, isInAudience } from '../core/audience.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { isLate } from '../core/counting.ts';
import type { Title } from '../game/contests.ts';
import { Standings } from '../scores/standings.ts';

export const isClosed = ({ closed, closesAt }: Challenge, time: number): boolean =>
  closed || (closesAt !== null && time >= closesAt);

/** Says whether an entry has missed its challenge's close. */
export const isLateIn = (
  { store, clock }: Services,
  { id, closed, closesAt }: Challenge,
  game: Game,
): boolean => isLate(game, closesAt, clock()) || (closed && store.challenges.wasOpenAtClose(id, game.player));

export const challengeStandings = (
  services: Services,
  { id, place, closesAt, closed }: Challenge,
): Standings =>
  new Standings(services, { place, daily: 0, challenge: id, closesAt: closesAt ?? Infinity, closed });

/**
 * Gives the challenges that a game's board may mention here. A private board mentions all. A public one
 * mentions only those that were posted here or entered from here, so that onlookers learn of no others.
 */
export function challengesShown(context: PlayerContext, game: Game): Challenge[] {
  const { challenges } = context.store;
  const isShown = (challenge: Challenge): boolean =>
    game.private ||
    isInAudience(context, challenge) ||
    challenges.viaOf(challenge.id, game.player) === audienceOf(context);
  return game.entered ? challenges.ofGame(game.id).filter(isShown) : [];
}

/**
 * Gives the name and avatar that a challenge shows for a player: those in its own place, or else those where
 * they entered from. It gives nothing for someone who has played in neither.
 */
export function personIn({ store }: Services, { id, place }: Challenge, player: string): Person | undefined {
  return (
    store.players.person(player, place) ??
    store.players.person(player, store.challenges.viaOf(id, player) ?? place)
  );
}

/**
 * A timed challenge keeps its deal's number secret until it closes, and its title says only "duel" or
 * "tournament".
 */
export const sealedTitleOf = ({ named }: Challenge): Title => ({ kind: named ? 'duel' : 'tournament' });

/**
 * Gives a player's rival. Everyone's rival is the challenger. The challenger's is the friend in a duel, and
 * otherwise the best of the other finishers.
 */
export function rivalOf(services: Services, challenge: Challenge, player: string): string | undefined {
  const { challenger, friend, named } = challenge;
  if (player !== challenger) return challenger ?? undefined;
  if (named) return friend ?? undefined;
  return challengeStandings(services, challenge)
    .rows(0, 2)
    .find((row) => row.player !== player)?.player;
}

/**
 * Gives the challenges that let the viewer see someone else's game, because it can no longer help them.
 * Either their own entry has ended, or the challenge has closed and they entered it or can see its post.
 */
function challengesInCommon(context: PlayerContext, game: Game): Challenge[] {
  const { store, player, clock } = context;
  return store.challenges.ofGame(game.id).filter((challenge) => {
    const own = store.games.get(store.challenges.gameOf(challenge.id, player) ?? '');
    if (own && own.status !== 'open') return true;
    return isClosed(challenge, clock()) && (own !== undefined || isInAudience(context, challenge));
  });
}

export function nameInChallenge(context: PlayerContext, game: Game): string | undefined {
  const [challenge] = challengesInCommon(context, game);
  return challenge && personIn(context, challenge, game.player)?.name;
}

/**
 * Gives the finished game that a review compares with this one. For the viewer's own game that is their
 * rival's, and for anyone else's it is the viewer's.
 */
export function rivalGame(context: PlayerContext, game: Game): { game: Game; name: string } | undefined {
  const { store, player } = context;
  const challenges =
    game.player === player ? challengesShown(context, game) : challengesInCommon(context, game);
  for (const challenge of challenges) {
    const rival = game.player === player ? rivalOf(context, challenge, player) : player;
    const result = rival === undefined ? undefined : challengeStandings(context, challenge).resultOf(rival);
    const other = result && store.games.get(result.game);
    if (other) return { game: other, name: result.name };
  }
  return undefined;
}
