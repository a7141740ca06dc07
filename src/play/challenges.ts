import type { DealNumber } from '../engine/deal-number.ts';
import type { Difficulty } from '../engine/grade.ts';
import type { Challenge, Game, GradedDeal } from '../store/records.ts';
import { newId, type Visit } from './context.ts';
import { gradeDeal, refuseIfSealed, winnableDeal } from './deals.ts';
import { claim, createGame, type GameRef, openGames, ownGame } from './games.ts';
import { Refusal } from './refusal.ts';

export interface ChallengeRequest {
  readonly friend?: string;
  readonly deal?: DealNumber;
  readonly difficulty?: Difficulty;
}

export type Issue =
  /** `game` is the challenger's own, whose result is the one to beat. */
  | { readonly kind: 'issued'; readonly challenge: Challenge; readonly game?: Game }
  /** Nothing was posted: the challenger must first hear that the deal cannot be won. */
  | { readonly kind: 'unwinnable'; readonly deal: DealNumber; readonly friend?: string };

function create(visit: Visit, { deal, difficulty, verdict }: GradedDeal, friend?: string): Challenge {
  const { store, player, place } = visit;
  const challenge: Challenge = {
    id: newId(visit),
    place,
    deal,
    difficulty,
    verdict,
    challenger: player,
    friend: friend ?? null,
    named: friend !== undefined,
  };
  store.players.introduce(player, place, visit.name);
  if (friend) store.players.add(friend);
  store.challenges.insert(challenge);
  return challenge;
}

function usualDifficulty({ store, player }: Visit): Difficulty {
  const choice = store.players.choice(player);
  return choice === 'any' ? 'medium' : choice;
}

export async function issueChallenge(
  visit: Visit,
  request: ChallengeRequest,
  warned = false,
): Promise<Issue> {
  if (request.friend === visit.player) throw new Refusal('challenge-self');
  if (request.deal) refuseIfSealed(visit, request.deal);
  visit.limits.spend(visit.player, 'games');

  const graded = await (request.deal
    ? gradeDeal(visit, request.deal)
    : winnableDeal(visit, request.difficulty ?? usualDifficulty(visit)));
  if (graded.verdict === 'unwinnable' && !warned)
    return { kind: 'unwinnable', deal: graded.deal, friend: request.friend };
  return { kind: 'issued', challenge: visit.store.transaction(() => create(visit, graded, request.friend)) };
}

/** An open challenge on one of the player's games. Asking again gives the same one, with its standings. */
export function challengeFromGame(visit: Visit, ref: GameRef, warned: boolean): Issue {
  const { store, player, place } = visit;
  return store.transaction((): Issue => {
    const game = claim(visit, ref);
    refuseIfSealed(visit, game.deal);
    if (game.verdict === 'unwinnable' && !warned) return { kind: 'unwinnable', deal: game.deal };
    visit.limits.spend(player, 'games');

    const earlier = store.challenges
      .ofGame(game.id, place)
      .find(({ challenger, named }) => challenger === player && !named);
    const challenge = earlier ?? create(visit, game);
    if (!earlier) store.challenges.enter(challenge.id, player, game.id);
    return { kind: 'issued', challenge, game };
  });
}

export function findChallenge({ store }: Visit, id: string): Challenge {
  const challenge = store.challenges.get(id);
  if (!challenge) throw new Refusal('no-such-challenge');
  return challenge;
}

/** The player's game in a challenge: the one they have, one they have open here on that deal, or a new one. */
export function acceptChallenge(visit: Visit, id: string): Game {
  const { store, player } = visit;
  return store.transaction(() => {
    const challenge = findChallenge(visit, id);
    const entered = store.challenges.gameOf(id, player);
    if (entered) return ownGame(visit, entered);
    if (challenge.named && player !== challenge.challenger && player !== challenge.friend) {
      throw new Refusal('not-your-challenge');
    }

    visit.limits.spend(player, 'games');
    const game =
      openGames(visit).find(({ deal }) => deal === challenge.deal) ??
      createGame(visit, challenge, { origin: 'challenge', private: true });
    store.challenges.enter(id, player, game.id);
    return game;
  });
}

/** A fresh deal for the challenger and a rival from an earlier challenge. Either of them may ask. */
export function rematch(visit: Visit, id: string, rival: string): Promise<Issue> {
  const { challenger, friend, difficulty } = findChallenge(visit, id);
  const tookPart = rival === friend || visit.store.challenges.gameOf(id, rival) !== undefined;
  if (!challenger || !tookPart || ![challenger, rival].includes(visit.player))
    throw new Refusal('no-rematch');
  return issueChallenge(visit, {
    friend: visit.player === rival ? challenger : rival,
    difficulty: difficulty ?? undefined,
  });
}
