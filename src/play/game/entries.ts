// Which game is a player's entry in a challenge.
import type { DealNumber } from '../../engine/deal-number.ts';
import { type Challenge, DMS, type Game } from '../../store/records.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import { isClosed } from '../core/counting.ts';
import { markChallengeChanged } from '../core/outdated-posts.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameView, viewOf } from './game-view.ts';
import { advantageOn, createGame, gamesOn, ownGame } from './games.ts';

export function findChallenge({ store }: PlayerContext, id: string): Challenge {
  const challenge = store.challenges.get(id);
  if (!challenge) throw new Refusal('no-such-challenge');
  return challenge;
}

const isParty = ({ challenger, friend }: Challenge, player: string): boolean =>
  player === challenger || player === friend;

export function enter(context: InWrite<PlayerContext>, challenge: Challenge, game: Game): Game {
  const { store, player, name } = context;
  store.players.introduce(player, challenge.place, store.players.name(player, challenge.place) ?? name);
  store.challenges.enter(challenge.id, player, game.id);
  markChallengeChanged(context, challenge);
  return { ...game, entered: true };
}

/**
 * The challenges that a game begun now by that deal's number is entered in: those whose post the player may have
 * read the number on. Only their first game on the deal is entered.
 */
export function challengesAwaiting(context: PlayerContext, deal: DealNumber): Challenge[] {
  const { store, player, place } = context;
  if (advantageOn(context, deal)) return [];
  // All DMs are one place, though each is seen by its own people.
  const isSeen = (challenge: Challenge): boolean =>
    challenge.place !== DMS &&
    (challenge.place === place || store.players.name(player, challenge.place) !== undefined);
  return store.challenges
    .onDeal(deal)
    .filter(
      (challenge) =>
        challenge.closesAt === null &&
        (isParty(challenge, player) || (!challenge.named && isSeen(challenge))),
    );
}

/** A game that can serve as the entry: one still open, or a first game begun after the challenge was made. */
function readyGame(context: PlayerContext, challenge: Challenge): Game | undefined {
  const isReady = ({ origin, startedAt, status }: Game, index: number): boolean =>
    origin !== 'practice' && (status === 'open' || (index === 0 && startedAt > challenge.createdAt));
  return gamesOn(context, challenge.deal).find(isReady);
}

export type Acceptance =
  | { readonly kind: 'entered'; readonly game: GameView }
  /** Nothing has changed: the player must first hear how an earlier game on the deal would count against them. */
  | { readonly kind: 'repeat' | 'erased' };

export async function acceptChallenge(
  context: PlayerContext,
  id: string,
  warned: boolean,
): Promise<Acceptance> {
  const { player } = context;
  const result = await context.write((writing) => {
    const challenge = findChallenge(context, id);
    const entered = writing.store.challenges.gameOf(id, player);
    if (entered) return ownGame(context, entered);
    if (challenge.named && !isParty(challenge, player)) throw new Refusal('not-your-challenge');
    if (isClosed(challenge, context.clock())) throw new Refusal('challenge-closed');

    const ready = readyGame(context, challenge);
    const advantage = ready ? ready.advantage : advantageOn(context, challenge.deal);
    if (!warned && (advantage === 'repeat' || advantage === 'erased')) return advantage;
    context.limits.spend(player, 'games');
    return enter(
      writing,
      challenge,
      ready ?? createGame(writing, challenge, { origin: 'challenge', private: true }),
    );
  });
  return typeof result === 'string' ? { kind: result } : { kind: 'entered', game: viewOf(context, result) };
}
