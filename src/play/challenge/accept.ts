// Enters a player in a challenge, by its button or by its code.
import { type Challenge, DMS, type Game } from '../../store/records.ts';
import { advantageOn } from '../board/meeting.ts';
import { isInAudience } from '../core/audience.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameView, viewOf } from '../game/game-view.ts';
import { createGame, gamesOn, ownGame } from '../game/games.ts';
import { exclusionFrom } from '../scores/standings.ts';
import { type ChallengeView, challengeViewOf } from './challenge-view.ts';
import { enter, findChallenge, isParty } from './entries.ts';
import { isClosed } from './rivals.ts';

/** What a player is asked to confirm before they enter. */
export interface EntryQuestion {
  readonly kind: 'question';
  readonly challenge: ChallengeView;
  /**
   * The name that the standings would show for them, and where the challenge was posted. It is absent if they
   * tapped Accept in that server or DM.
   */
  readonly shown?: { readonly name: string; readonly where: 'here' | 'server' | 'dm' };
  /**
   * Says why their result would count for less or not at all: they have met the deal before, or an admin has
   * ruled against them.
   */
  readonly handicap?: 'repeat' | 'erased' | 'removed' | 'voided';
}

export type Acceptance = { readonly kind: 'entered'; readonly game: GameView } | EntryQuestion;

/**
 * Finds a game of the player's that can serve as their entry: one that is still open, or their first game on
 * the deal if they began it after the challenge was made.
 */
function readyGame(context: PlayerContext, challenge: Challenge): Game | undefined {
  const isReady = ({ origin, startedAt, status }: Game, index: number): boolean =>
    origin !== 'practice' && (status === 'open' || (index === 0 && startedAt > challenge.createdAt));
  return gamesOn(context, challenge.deal).find(isReady);
}

function handicapOf(
  context: PlayerContext,
  { place, deal }: Challenge,
  ready?: Game,
): EntryQuestion['handicap'] {
  const advantage = ready ? ready.advantage : advantageOn(context, deal);
  const seen = advantage === 'repeat' || advantage === 'erased' ? advantage : undefined;
  return exclusionFrom(context, place, deal) ?? seen;
}

function shownIn(context: PlayerContext, challenge: Challenge): EntryQuestion['shown'] {
  const { store, player, name } = context;
  if (isInAudience(context, challenge)) return { name, where: 'here' };
  return {
    name: store.players.name(player, challenge.place) ?? name,
    where: challenge.place === DMS ? 'dm' : 'server',
  };
}

/**
 * Enters the player. If there is something to confirm first, it gives that question and changes nothing, and
 * the caller asks again with `agreed`.
 */
export async function acceptChallenge(
  context: PlayerContext,
  id: string,
  how: 'button' | 'code' | 'agreed',
): Promise<Acceptance> {
  const { player } = context;
  const result = await context.write((writing): Game | EntryQuestion => {
    const challenge = findChallenge(context, id);
    const entered = writing.store.challenges.gameOf(id, player);
    if (entered) return ownGame(context, entered);
    if (challenge.named && !isParty(challenge, player)) throw new Refusal('not-your-challenge');
    if (isClosed(challenge, context.clock())) throw new Refusal('challenge-closed');

    const ready = readyGame(context, challenge);
    const isAway = !isInAudience(context, challenge);
    const handicap = handicapOf(context, challenge, ready);
    const shown = isAway || how === 'code' ? shownIn(context, challenge) : undefined;
    if (how !== 'agreed' && (shown || handicap)) {
      return { kind: 'question', challenge: challengeViewOf(context, challenge), shown, handicap };
    }
    context.limits.spend(player, 'games');
    const game = ready ?? createGame(writing, challenge, { origin: 'challenge', private: true });
    return enter(writing, challenge, game);
  });
  return 'kind' in result ? result : { kind: 'entered', game: viewOf(context, result) };
}
