import { positionOf } from '../../engine/history.ts';
import { isWon, mask } from '../../engine/position.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { type GameView, viewOf } from '../game/game-view.ts';
import { createGame, gamesOn } from '../game/games.ts';
import { reviewable } from './access.ts';
import type { ReviewPage } from './pages.ts';
import { turnTo } from './review.ts';

export type Practice =
  | { readonly kind: 'started'; readonly game: GameView }
  /** Nothing has changed: it would mark the player's open game on that deal as seen, and they have not agreed. */
  | { readonly kind: 'would-mark' };

/** Starts a practice game from a page of a review. It counts for nothing. */
export async function practise(
  context: PlayerContext,
  id: string,
  page: ReviewPage,
  agreed = false,
): Promise<Practice> {
  const { player } = context;
  const reviewed = reviewable(context, id);
  const ended = reviewed.board;
  refuse(reviewed.seal);
  const { history } = await turnTo(context, reviewed, page);
  if (isWon(mask(positionOf(history)))) throw new Refusal('illegal-move');
  const game = await context.write((writing) => {
    const wouldMark = gamesOn(writing, ended.deal).some(
      ({ status, advantage, origin }) => status === 'open' && !advantage && origin !== 'practice',
    );
    if (wouldMark && !agreed) return undefined;
    context.limits.spend(player, 'games');
    return createGame(writing, ended, { origin: 'practice', private: true, history });
  });
  return game ? { kind: 'started', game: viewOf(context, game) } : { kind: 'would-mark' };
}
