import type { MoveRating } from '../../solver/findings.ts';
import type { BoardRef } from '../board/mid-end.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameView, viewOf } from '../game/game-view.ts';
import { GAME } from '../game/moves.ts';
import { analysisOf } from './analysis.ts';

/** How a game went, with no card, move or move number in it. */
export interface Share {
  readonly game: GameView;
  readonly skill: number | null;
  /** Of its key moments. */
  readonly ratings: readonly MoveRating[];
}

export async function share(context: PlayerContext, ref: BoardRef): Promise<Share> {
  const owner = context.store.games.get(ref.id)?.player;
  if (owner && owner !== context.player) throw new Refusal('not-your-share');
  const game = GAME.current(context, ref);
  if (game.status === 'open') throw new Refusal('game-still-open');
  if (game.origin === 'practice') throw new Refusal('illegal-move');
  const { skill, moments } = await analysisOf(context, game);
  return { game: viewOf(context, game), skill, ratings: moments.map(({ rating }) => rating) };
}
