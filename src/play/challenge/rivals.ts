// Who plays against whom in a challenge, wherever each of them plays it.

import type { Challenge, Game } from '../../store/records.ts';
import { audienceOf, isInAudience } from '../core/audience.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { isLate } from '../core/counting.ts';
import type { Rival } from '../game/contests.ts';
import { Standings } from '../scores/standings.ts';

export const isClosed = ({ closed, closesAt }: Challenge, time: number): boolean =>
  closed || (closesAt !== null && time >= closesAt);

/** Says whether an entry has missed its tournament's close. */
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

/** The challenges that a game's board may speak of here. Onlookers learn of none that was not brought to them. */
export function challengesShown(context: PlayerContext, game: Game): Challenge[] {
  const { challenges } = context.store;
  const isShown = (challenge: Challenge): boolean =>
    game.private ||
    isInAudience(context, challenge) ||
    challenges.viaOf(challenge.id, game.player) === audienceOf(context);
  return game.entered ? challenges.ofGame(game.id).filter(isShown) : [];
}

/** The name that a challenge shows for a player. Undefined if they have neither entered it nor played where it was posted. */
export function nameIn({ store }: Services, { id, place }: Challenge, player: string): string | undefined {
  return (
    store.players.name(player, place) ??
    store.players.name(player, store.challenges.viaOf(id, player) ?? place)
  );
}

/** Everyone plays against the challenger, who plays against the friend or else the best of the others. */
export function rivalOf(services: Services, challenge: Challenge, player: string): string | undefined {
  const { challenger, friend, named } = challenge;
  if (player !== challenger) return challenger ?? undefined;
  if (named) return friend ?? undefined;
  return challengeStandings(services, challenge)
    .rows(0, 2)
    .find((row) => row.player !== player)?.player;
}

export function rivalIn(standings: Standings, player: string, rival?: string): Rival | undefined {
  const { own } = standings.summary(player);
  if (!own || !rival) return undefined;
  const theirs = standings.summary(rival).own;
  if (!theirs) {
    const progress = standings.progressOf(rival);
    return progress && { kind: 'playing', ...progress };
  }
  const lead = theirs.rank - own.rank;
  return { kind: lead === 0 ? 'tied' : lead > 0 ? 'ahead' : 'behind', own, theirs };
}

/** The challenges through which the viewer may see a game: they can no longer gain by it there. */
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
  return challenge && nameIn(context, challenge, game.player);
}

/** The finished game to set beside an ended one: the rival's beside the viewer's own, and theirs beside any other. */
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
