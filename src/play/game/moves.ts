// What a player can do in their own game.
import { positionOf } from '../../engine/history.ts';
import { isWon, mask } from '../../engine/position.ts';
import type { Move } from '../../engine/rules.ts';
import type { Game } from '../../store/records.ts';
import { type BoardAction, historyAfter } from '../board/actions.ts';
import { linesAfter } from '../board/lines.ts';
import type { PlayerContext } from '../core/context.ts';
import { type GameView, viewOf } from './game-view.ts';
import { type Change, commit, currentGame, type GameRef, openGame, ownGame } from './games.ts';
import { GIVING_UP, type Stakes, stakesOf } from './stakes.ts';

/** Checks the owner and the revision and saves the change, all in one write. */
async function change(
  context: PlayerContext,
  ref: GameRef,
  decide: (game: Game) => Change,
): Promise<GameView> {
  const { changed, from } = await context.write((writing) => {
    const game = openGame(context, ref);
    return { changed: commit(writing, game, decide(game)), from: game.history.cursor };
  });
  return viewOf(context, changed, from);
}

export function changeBy({ store, player }: PlayerContext, game: Game, action: BoardAction): Change {
  const history = historyAfter(game.history, action, store.players.preferences(player).autoPlay);
  if (history.cursor < game.history.cursor) {
    // An unbroken series of undos counts as one rewind.
    const undoing = action.kind === 'undo';
    return { history, undoing, rewinds: game.rewinds + (undoing && game.undoing ? 0 : 1) };
  }
  const status = isWon(mask(positionOf(history))) ? 'won' : 'open';
  return { ...linesAfter(game, history), status, touched: true, undoing: false };
}

export const act = (context: PlayerContext, ref: GameRef, action: BoardAction): Promise<GameView> =>
  change(context, ref, (game) => changeBy(context, game, action));

export const move = (context: PlayerContext, ref: GameRef, chosen: Move): Promise<GameView> =>
  act(context, ref, { kind: 'move', move: chosen });

export const giveUp = (context: PlayerContext, ref: GameRef): Promise<GameView> =>
  change(context, ref, () => GIVING_UP);

/** A game, and what the player stands to lose in it by what they are about to do. */
export interface Question {
  readonly game: GameView;
  readonly stakes: Stakes;
}

export const leavingQuestion = (context: PlayerContext, game: Game): Question => ({
  game: viewOf(context, game),
  stakes: stakesOf(context, game, GIVING_UP),
});

export const askToGiveUp = (context: PlayerContext, ref: GameRef): Question =>
  leavingQuestion(context, openGame(context, ref));

/** The game as it is now, whatever a control knew of it. */
export const latestBoard = (context: PlayerContext, id: string): GameView =>
  viewOf(context, ownGame(context, id));

export const board = (context: PlayerContext, ref: GameRef): GameView =>
  viewOf(context, currentGame(context, ref));

export const openBoard = (context: PlayerContext, ref: GameRef): GameView =>
  viewOf(context, openGame(context, ref));
