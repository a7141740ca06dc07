import type { Move } from '../../engine/rules.ts';
import type { Game } from '../../store/records.ts';
import type { BoardAction } from '../board/actions.ts';
import { type BoardRef, MidEnd } from '../board/mid-end.ts';
import { takesBackNews } from '../board/rewinds.ts';
import { landingOf, type Outlook } from '../board/way-back.ts';
import type { PlayerContext } from '../core/context.ts';
import { type GameView, viewOf } from './game-view.ts';
import { ownGame, saveGame } from './games.ts';
import { gradeOf } from './secrets.ts';
import { GIVING_UP, type Stakes, stakesOf } from './stakes.ts';

export const GAME = new MidEnd<Game, GameView>({
  name: 'game',
  find: ownGame,
  autoPlays: ({ store, player }) => store.players.preferences(player).autoPlay,
  follow(_context, before, after) {
    if (after.history.cursor > before.history.cursor) return { touched: true, undoing: false };
    // Steps back with no move between them make one rewind.
    const isNewRewind = !before.undoing && takesBackNews(before.history, after.history);
    return isNewRewind ? { undoing: true, rewinds: before.rewinds + 1 } : {};
  },
  save: saveGame,
  show: viewOf,
});

export const act = (context: PlayerContext, ref: BoardRef, action: BoardAction): Promise<GameView> =>
  GAME.play(context, ref, action);

export const move = (context: PlayerContext, ref: BoardRef, chosen: Move): Promise<GameView> =>
  act(context, ref, { kind: 'move', move: chosen });

/**
 * Rewinds a lost game to where it could still be won. That counts as an ordinary rewind, and not as a hint.
 * If there is no such position, nothing changes and the answer has no `outlook`.
 */
export async function goBack(
  context: PlayerContext,
  ref: BoardRef,
): Promise<{ game: GameView; outlook?: Outlook }> {
  const game = GAME.open(context, ref);
  const landing = await landingOf(context, game, gradeOf(game).verdict);
  if (!landing) return { game: openBoard(context, ref) };
  return {
    game: await act(context, ref, { kind: 'rewind', cursor: landing.cursor }),
    outlook: landing.outlook,
  };
}

export const giveUp = (context: PlayerContext, ref: BoardRef): Promise<GameView> =>
  GAME.change(context, ref, () => GIVING_UP);

/** A game, and what the player stands to lose in it by what they are about to do. */
export interface Question {
  readonly game: GameView;
  readonly stakes: Stakes;
}

export const leavingQuestion = (context: PlayerContext, game: Game): Question => ({
  game: viewOf(context, game),
  stakes: stakesOf(context, game, GIVING_UP),
});

export const askToGiveUp = (context: PlayerContext, ref: BoardRef): Question =>
  leavingQuestion(context, GAME.open(context, ref));

/** Gives the game as it is now, with no check of a revision. */
export const latestBoard = (context: PlayerContext, id: string): GameView =>
  viewOf(context, ownGame(context, id));

export const board = (context: PlayerContext, ref: BoardRef): GameView =>
  viewOf(context, GAME.current(context, ref));

export const openBoard = (context: PlayerContext, ref: BoardRef): GameView =>
  viewOf(context, GAME.open(context, ref));
