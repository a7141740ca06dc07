import type { MoveRating, Traps } from '../../solver/findings.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameView, viewOf } from '../game/game-view.ts';
import { ownGame } from '../game/games.ts';
import { analysisOf } from './analysis.ts';

/**
 * What a player can post about an ended game. The post must spoil nothing, so it shows no card, move or move
 * number.
 */
export interface Share {
  readonly game: GameView;
  readonly traps?: Traps;
  /** The ratings of the moves at the game's key moments. */
  readonly ratings: readonly MoveRating[];
}

export async function share(context: PlayerContext, id: string): Promise<Share> {
  const owner = context.store.games.get(id)?.player;
  if (owner && owner !== context.player) throw new Refusal('not-your-share');
  const game = ownGame(context, id);
  if (game.status === 'open') throw new Refusal('game-still-open');
  if (game.origin === 'practice') throw new Refusal('illegal-move');
  // Good moves are no feat with hints or on a known deal, so such a game is shared without its moments and traps.
  if (game.advantage) return { game: viewOf(context, game), ratings: [] };
  const { traps, moments } = await analysisOf(context, game);
  return { game: viewOf(context, game), traps, ratings: moments.map(({ rating }) => rating) };
}
