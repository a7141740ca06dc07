// Who may look back on an ended game or shared board, which may draw on its hidden cards.
import type { Advantage, Game } from '../../store/records.ts';
import { isInAudience } from '../core/audience.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { ask, type Title } from '../game/contests.ts';
import { gamesOn } from '../game/games.ts';
import { hasGameAtStake, sealOf, titleOf } from '../game/secrets.ts';
import type { Ended } from './analysis.ts';

/** A board as one viewer may review it, whichever kind it is. */
export interface Reviewed {
  readonly board: Ended;
  readonly title: Title;
  /** It is a game of the viewer's own. */
  readonly isOwn: boolean;
  /** The board was one player's own work, which practice and a shared board are not. */
  readonly isOwnWork: boolean;
  /** What its player had that a first, unaided try has not. */
  readonly advantage?: Advantage | null;
  /** The name of its player, if that is someone else. */
  readonly rival?: string;
  /** Others are still playing the deal, so practice and winning lines wait. */
  readonly seal?: Refusal;
  /** A finished game of the other player, to set beside it. */
  readonly beside?: { readonly game: Game; readonly name: string };
}

/** A rival's game opens only to those who played against it, once nobody can gain by it. */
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

/** A review shows how a deal is won, so it waits while the viewer could gain by that in a game of their own. */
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
