import { positionOf } from '../../engine/history.ts';
import { isWon, mask } from '../../engine/position.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameView, viewOf } from '../game/game-view.ts';
import { commit, createGame, gamesOn } from '../game/games.ts';
import { refuseIfSealed } from '../game/secrets.ts';
import { GIVING_UP } from '../game/stakes.ts';
import { reviewable } from './access.ts';
import { isGame } from './analysis.ts';
import type { ReviewPage } from './pages.ts';
import { turnTo } from './review.ts';

export type Practice =
  | { readonly kind: 'started'; readonly game: GameView }
  /** Nothing has changed: it would mark the player's open game on that deal as seen, and they have not agreed. */
  | { readonly kind: 'would-mark' };

/** Starts a practice game from a page of a review, in place of the last one here. It counts for nothing. */
export async function practise(
  context: PlayerContext,
  id: string,
  page: ReviewPage,
  agreed = false,
): Promise<Practice> {
  const { player, place } = context;
  const ended = reviewable(context, id);
  if (isGame(ended)) refuseIfSealed(context, ended);
  const { history } = await turnTo(context, ended, page);
  if (isWon(mask(positionOf(history)))) throw new Refusal('illegal-move');
  const game = await context.write((writing) => {
    const wouldMark = gamesOn(writing, ended.deal).some(
      ({ status, advantage, origin }) => status === 'open' && !advantage && origin !== 'practice',
    );
    if (wouldMark && !agreed) return undefined;
    context.limits.spend(player, 'games');
    for (const earlier of writing.store.games.open(player, place)) {
      if (earlier.origin === 'practice') commit(writing, earlier, GIVING_UP);
    }
    return createGame(writing, ended, { origin: 'practice', private: true, history });
  });
  return game ? { kind: 'started', game: viewOf(context, game) } : { kind: 'would-mark' };
}
