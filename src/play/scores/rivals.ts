// Who plays against whom in a challenge, wherever each of them plays it.
import { type Challenge, DMS, type Game } from '../../store/records.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { isClosed } from '../core/counting.ts';
import { challengeStandings } from './standings.ts';

/** The player is where the challenge was posted: in its server, or in that very DM. */
export const isAtHome = ({ place, channel }: PlayerContext, challenge: Challenge): boolean =>
  challenge.place === place && (place !== DMS || challenge.channel === null || challenge.channel === channel);

/** The challenges that a game's board may speak of here. Onlookers learn of none that was not brought to them. */
export function challengesShown(context: PlayerContext, game: Game): Challenge[] {
  const { challenges } = context.store;
  const isShown = (challenge: Challenge): boolean =>
    game.private ||
    isAtHome(context, challenge) ||
    challenges.viaOf(challenge.id, game.player) === context.place;
  return game.entered ? challenges.ofGame(game.id).filter(isShown) : [];
}

/** The name that a challenge shows for a player. Undefined if they have neither entered it nor played at its home. */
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

/** The challenges through which the viewer may see a game: they can no longer gain by it there. */
function sharedChallenges(context: PlayerContext, game: Game): Challenge[] {
  const { store, player, clock } = context;
  return store.challenges.ofGame(game.id).filter((challenge) => {
    const own = store.games.get(store.challenges.gameOf(challenge.id, player) ?? '');
    if (own && own.status !== 'open') return true;
    return isClosed(challenge, clock()) && (own !== undefined || isAtHome(context, challenge));
  });
}

export const mayFollowInChallenge = (context: PlayerContext, game: Game): boolean =>
  sharedChallenges(context, game).length > 0;

export function nameInChallenge(context: PlayerContext, game: Game): string | undefined {
  const [challenge] = sharedChallenges(context, game);
  return challenge && nameIn(context, challenge, game.player);
}

/** The finished game to set beside an ended one: the rival's beside the viewer's own, and theirs beside any other. */
export function rivalGame(context: PlayerContext, game: Game): { game: Game; name: string } | undefined {
  const { store, player } = context;
  const challenges =
    game.player === player ? challengesShown(context, game) : sharedChallenges(context, game);
  for (const challenge of challenges) {
    const rival = game.player === player ? rivalOf(context, challenge, player) : player;
    const result = rival === undefined ? undefined : challengeStandings(context, challenge).resultOf(rival);
    const other = result && store.games.get(result.game);
    if (other) return { game: other, name: result.name };
  }
  return undefined;
}
