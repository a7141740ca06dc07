// Who plays against whom in a challenge, wherever each of them plays it.

import type { Challenge, Game, Person } from '../../store/records.ts';
import { audienceOf, isInAudience } from '../core/audience.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { isLate } from '../core/counting.ts';
import type { Title } from '../game/contests.ts';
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

/** Gives a player as the challenge shows them. Nobody is known who has neither entered it nor played where it was posted. */
export function personIn({ store }: Services, { id, place }: Challenge, player: string): Person | undefined {
  return (
    store.players.person(player, place) ??
    store.players.person(player, store.challenges.viaOf(id, player) ?? place)
  );
}

/** A timed challenge keeps its number secret until it closes, and goes by its kind until then. */
export const sealedTitleOf = ({ named }: Challenge): Title => ({ kind: named ? 'duel' : 'tournament' });

/** Everyone plays against the challenger, who plays against the friend or else the best of the others. */
export function rivalOf(services: Services, challenge: Challenge, player: string): string | undefined {
  const { challenger, friend, named } = challenge;
  if (player !== challenger) return challenger ?? undefined;
  if (named) return friend ?? undefined;
  return challengeStandings(services, challenge)
    .rows(0, 2)
    .find((row) => row.player !== player)?.player;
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
  return challenge && personIn(context, challenge, game.player)?.name;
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
