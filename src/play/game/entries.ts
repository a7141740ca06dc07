// Which game is a player's entry in a challenge.
import type { DealNumber } from '../../engine/deal-number.ts';
import { type Challenge, DMS, type Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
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

/** Call inside a write. */
export function enter(context: PlayerContext, challenge: Challenge, game: Game): Game {
  const { store, player, name } = context;
  store.players.introduce(player, challenge.place, store.players.name(player, challenge.place) ?? name);
  store.challenges.enter(challenge.id, player, game.id);
  markChallengeChanged(context, challenge);
  return { ...game, entered: true };
}

/** The cards that a game begun now on that deal answers: a first game, by someone who can have read its number there. */
export function challengesAwaiting(context: PlayerContext, deal: DealNumber): Challenge[] {
  const { store, player, place } = context;
  if (advantageOn(context, deal)) return [];
  // All DMs are one place, though each is seen by its own people.
  const isSeen = (card: Challenge): boolean =>
    card.place !== DMS && (card.place === place || store.players.name(player, card.place) !== undefined);
  return store.challenges
    .onDeal(deal)
    .filter((card) => card.closesAt === null && (isParty(card, player) || (!card.named && isSeen(card))));
}

/** The game that Accept need not deal again: a first one begun after the card, or one still open. */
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
  const { store, player } = context;
  const result = await context.write(() => {
    const challenge = findChallenge(context, id);
    const entered = store.challenges.gameOf(id, player);
    if (entered) return ownGame(context, entered);
    if (challenge.named && !isParty(challenge, player)) throw new Refusal('not-your-challenge');
    if (isClosed(challenge, context.clock())) throw new Refusal('challenge-closed');

    const ready = readyGame(context, challenge);
    const advantage = ready ? ready.advantage : advantageOn(context, challenge.deal);
    if (!warned && (advantage === 'repeat' || advantage === 'erased')) return advantage;
    context.limits.spend(player, 'games');
    return enter(
      context,
      challenge,
      ready ?? createGame(context, challenge, { origin: 'challenge', private: true }),
    );
  });
  return typeof result === 'string' ? { kind: result } : { kind: 'entered', game: viewOf(context, result) };
}
