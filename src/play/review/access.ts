// Decides who may review an ended game or shared board. That matters because a review can show the hidden
// cards.
import type { Advantage, Game } from '../../store/records.ts';
import { isInAudience } from '../core/audience.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { ask, type Title } from '../game/contests.ts';
import { gamesOn } from '../game/games.ts';
import { hasGameAtStake, sealOf, titleOf } from '../game/secrets.ts';
import type { Ended } from './analysis.ts';

/** A game or a shared board, with what one viewer may see of it. */
export interface Reviewed {
  readonly board: Ended;
  readonly title: Title;
  /** The board is one of the viewer's own games. */
  readonly isOwn: boolean;
  /** One player played the whole board from its start, so it is neither practice nor a shared board. */
  readonly isOwnWork: boolean;
  /** The hint, or the earlier sight of the deal, that helped its player. */
  readonly advantage?: Advantage | null;
  /** The name of its player, if that is someone else. */
  readonly rival?: string;
  /** This is set while others are still playing the deal. Practice and winning lines are refused with it. */
  readonly seal?: Refusal;
  /** A finished game on the same deal to compare it with, and the name of that game's player. */
  readonly beside?: { readonly game: Game; readonly name: string };
}

/**
 * Someone else's game can be reviewed only if a contest allows it, and only once its deal is no longer
 * sealed.
 */
function reviewedGame(context: PlayerContext, game: Game): Reviewed {
  const isOwn = game.player === context.player;
  const rival = isOwn ? undefined : ask(context, (contest) => contest.opensReview(context, game));
  const seal = sealOf(context, game);
  if (!isOwn) refuse(rival === undefined ? new Refusal('not-your-review') : seal);
  const other = ask(context, (contest) => contest.beside?.(context, game));
  const beside = other && !sealOf(context, other.game) ? other : undefined;
  return {
    board: game,
    title: titleOf(context, game),
    isOwn,
    isOwnWork: game.origin !== 'practice',
    advantage: game.advantage,
    rival,
    seal,
    beside,
  };
}

function reviewedSharedBoard(context: PlayerContext, id: string): Reviewed {
  const board = context.store.sharedBoards.get(id);
  if (!board || !isInAudience(context, board)) throw new Refusal('no-such-game');
  return { board, title: { kind: 'deal', deal: board.deal }, isOwn: false, isOwnWork: false };
}

/**
 * Gives a board to review, or refuses. A review shows how to win the deal, so it is refused while that could
 * help the viewer in a game of their own.
 */
export function reviewable(context: PlayerContext, id: string): Reviewed {
  const game = context.store.games.get(id);
  const reviewed = game ? reviewedGame(context, game) : reviewedSharedBoard(context, id);
  const { status, deal } = reviewed.board;
  if (status === 'open') throw new Refusal('game-still-open');
  for (const own of gamesOn(context, deal))
    refuse(ask(context, (contest) => contest.sealsReview(context, own)));
  if (hasGameAtStake(context, deal)) throw new Refusal('deal-still-open');
  return reviewed;
}
