import { positionOf } from '../../engine/history.ts';
import { isWon, mask } from '../../engine/position.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { type GameView, viewOf } from '../game/game-view.ts';
import { createGame } from '../game/games.ts';
import { reviewable } from './access.ts';
import type { ReviewPage } from './pages.ts';
import { turnTo } from './review.ts';

/** Starts a practice game from a page of a review. It counts for nothing. */
export async function practise(context: PlayerContext, id: string, page: ReviewPage): Promise<GameView> {
  const { player } = context;
  const reviewed = reviewable(context, id);
  const ended = reviewed.board;
  refuse(reviewed.seal);
  const { history } = await turnTo(context, reviewed, page);
  if (isWon(mask(positionOf(history)))) throw new Refusal('illegal-move');
  const game = await context.write((writing) => {
    context.limits.spend(player, 'games');
    return createGame(writing, ended, { origin: 'practice', private: true, history });
  });
  return viewOf(context, game);
}
