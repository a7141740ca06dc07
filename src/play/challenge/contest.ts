// A challenge's rules for the games that are played on its deal.

import type { Challenge, Game } from '../../store/records.ts';
import { DAY } from '../../support/clock.ts';
import { audienceOf, isInAudience } from '../core/audience.ts';
import type { PlayerContext, Services } from '../core/context.ts';
import { mayStand } from '../core/counting.ts';
import { Refusal } from '../core/refusal.ts';
import type { Contest, ContestView, Rival } from '../game/contests.ts';
import { exclusionFrom } from '../scores/standings.ts';
import { finish } from './endings.ts';
import { challengesAwaiting, enter } from './entries.ts';
import { matchOf, sideOf } from './match.ts';
import {
  challengeStandings,
  challengesShown,
  isClosed,
  isLateIn,
  nameInChallenge,
  rivalGame,
  rivalOf,
  sealedTitleOf,
} from './rivals.ts';

const challengesOf = ({ store }: Services, game: Game): Challenge[] =>
  game.entered ? store.challenges.ofGame(game.id) : [];

function sealAmong({ clock }: Services, challenges: readonly Challenge[]): Refusal | undefined {
  const ends = challenges.flatMap((each) => (isClosed(each, clock()) ? [] : (each.closesAt ?? [])));
  return ends.length > 0 ? new Refusal('tournament-sealed', Math.max(...ends)) : undefined;
}

const seal = (services: Services, game: Game): Refusal | undefined =>
  sealAmong(services, challengesOf(services, game));

/**
 * Says whether someone in this audience has an open entry that they played in the last day. A friend who was
 * challenged here in the last day counts too, if they have yet to enter.
 */
function isPlayedHere(context: PlayerContext, challenge: Challenge): boolean {
  const { challenges, players } = context.store;
  const { id, friend, createdAt } = challenge;
  const since = context.clock() - DAY;
  const playing = challenges.playingSince(id, since);
  if (!isInAudience(context, challenge))
    return playing.some((each) => players.name(each, audienceOf(context)));
  return playing.length > 0 || (!!friend && createdAt > since && !challenges.gameOf(id, friend));
}

/** This is asked at every move, so it reads the rival's side alone and not the whole match. */
function opponentIn(services: Services, challenge: Challenge, player: string): ContestView['duel'] {
  const rival = rivalOf(services, challenge, player);
  const side = rival === undefined ? undefined : sideOf(services, challenge, rival);
  return side?.person && { name: side.person.name, toBeat: side.result };
}

/** Compares a player who has finished with their rival, for the player's own ended board. */
function rivalIn(services: Services, challenge: Challenge, player: string): Rival | undefined {
  const isChallenger = player === challenge.challenger;
  const match = matchOf(services, challenge, isChallenger ? rivalOf(services, challenge, player) : player);
  if (!match) return undefined;
  const [own, theirs] = isChallenger ? [match.challenger, match.rival] : [match.rival, match.challenger];
  if (!own.result) return undefined;
  const { verdict } = match;
  if (!theirs.result || !verdict || verdict.kind === 'timed-out')
    return theirs.progress && { kind: 'playing', ...theirs.progress };
  const kind = verdict.kind === 'tied' ? 'tied' : verdict.first.player === player ? 'ahead' : 'behind';
  return { kind, own: own.result, theirs: theirs.result };
}

export const CHALLENGE: Contest = {
  sealsShowing(context, deal) {
    const { store, player, clock } = context;
    // An open tournament that the player has no part in is ignored. Refusing its deal would tell them that
    // they had guessed its secret number.
    const known = store.challenges
      .onDeal(deal)
      .filter(
        (each) =>
          isInAudience(context, each) ||
          store.challenges.gameOf(each.id, player) ||
          each.closesAt === null ||
          isClosed(each, clock()),
      );
    const isPlayed = known.some((each) => !isClosed(each, clock()) && isPlayedHere(context, each));
    return sealAmong(context, known) ?? (isPlayed ? new Refusal('being-played') : undefined);
  },
  sealsGame: seal,
  sealsReview: seal,
  title(services, game) {
    const sealed = challengesOf(services, game).find((each) => sealAmong(services, [each]));
    return sealed && sealedTitleOf(sealed);
  },

  isLate(services, game) {
    const challenges = challengesOf(services, game);
    return challenges.length > 0 && challenges.every((each) => isLateIn(services, each, game));
  },

  awaits: (context, deal) => challengesAwaiting(context, deal).length > 0,
  begun(writing, game) {
    for (const challenge of challengesAwaiting(writing, game.deal)) enter(writing, challenge, game);
  },
  ended(writing, game) {
    for (const challenge of challengesOf(writing, game)) finish(writing, challenge, game);
  },

  view(context, game) {
    const tournament = challengesOf(context, game).find((each) => each.closesAt);
    const [shown] = challengesShown(context, game);
    return {
      challenge: shown?.id,
      duel: shown?.named && game.status === 'open' ? opponentIn(context, shown, game.player) : undefined,
      tournament: tournament?.closesAt
        ? { closesAt: tournament.closesAt, isLate: isLateIn(context, tournament, game) }
        : undefined,
    };
  },

  stakes(context, game) {
    const stands = (challenge: Challenge): boolean =>
      mayStand(game) &&
      !isLateIn(context, challenge, game) &&
      !context.store.servers.isRemoved(challenge.place, game.player);
    return { challenges: challengesOf(context, game).filter(stands).length };
  },

  outcome(context, game) {
    const [challenge] = challengesShown(context, game);
    if (!challenge) return {};
    const ranked = challengeStandings(context, challenge).rankOf(game.player);
    return {
      placing: ranked && { board: 'challenge', ...ranked },
      rival: rivalIn(context, challenge, game.player),
      // Only the admins of the server where a challenge was posted can exclude a result, wherever it was
      // played.
      excluded: exclusionFrom(context, challenge.place, game.deal),
    };
  },

  opensReview: nameInChallenge,
  beside: rivalGame,
};
