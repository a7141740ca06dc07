// What a player can do on a board.
import { autoplay, sureMove } from '../../engine/autoplay.ts';
import { type History, positionOf, record, seek, stepsOf } from '../../engine/history.ts';
import { isWon, mask, type Position } from '../../engine/position.ts';
import { advance, isLegal, type Move, sameMove } from '../../engine/rules.ts';
import type { Game } from '../../store/records.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import { type GameView, viewOf } from './game-view.ts';
import { type Change, commit, currentGame, type GameRef, openGame, ownGame } from './games.ts';
import { GIVING_UP, type Stakes, stakesOf } from './stakes.ts';

/** A game keeps its first lines that were taken back, which hold the choices made before their cards were known. */
export const DETOURS_KEPT = 10;

/** Checks the owner and the revision and saves the change, all in one write. */
async function act(
  context: PlayerContext,
  ref: GameRef,
  decide: (game: Game) => Change | undefined,
): Promise<GameView> {
  const { changed, from } = await context.write(() => {
    const game = openGame(context, ref);
    const change = decide(game);
    if (!change) throw new Refusal('illegal-move');
    return { changed: commit(context, game, change), from: game.history.cursor };
  });
  return viewOf(context, changed, from);
}

const playsByItself = ({ store, player }: PlayerContext): boolean =>
  store.players.preferences(player).autoPlay;

const after = (start: Position, moves: readonly Move[]): Position =>
  moves.reduce((position, move) => advance(position, move).position, start);

/** The moves that cannot hurt, one after another. */
function sureMoves(position: Position): readonly Move[] {
  const move = sureMove(mask(position));
  if (move) return [move, ...sureMoves(advance(position, move).position)];
  const offer = autoplay(position);
  return offer?.kind === 'finish' ? offer.moves : [];
}

function detoursAfter({ history, detours }: Game, next: History): Game['detours'] {
  const isKept = history.moves.every((move, at) => next.moves[at] && sameMove(move, next.moves[at]));
  return isKept || detours.length >= DETOURS_KEPT ? detours : [...detours, history.moves];
}

/** Plays the moves that `choose` picks for the present position. */
function forward(
  context: PlayerContext,
  ref: GameRef,
  choose: (position: Position, history: History) => readonly Move[],
): Promise<GameView> {
  return act(context, ref, (game) => {
    const before = positionOf(game.history);
    const chosen = choose(before, game.history);
    if (chosen.length === 0) return undefined;
    const moves = playsByItself(context) ? [...chosen, ...sureMoves(after(before, chosen))] : chosen;
    const history = moves.reduce(record, game.history);
    const status = isWon(mask(after(before, moves))) ? 'won' : 'open';
    return { history, detours: detoursAfter(game, history), touched: true, undoing: false, status };
  });
}

function back({ history, rewinds }: Game, cursor: number): Change | undefined {
  if (cursor < 0 || cursor >= history.cursor) return undefined;
  return { history: seek(history, cursor), rewinds: rewinds + 1, undoing: false };
}

/** The cursor of the last position where the player had something to decide. */
const lastChoice = (history: History): number =>
  stepsOf(history)
    .slice(0, -1)
    .findLastIndex(({ position }) => !sureMove(mask(position))) + 1;

export const move = (context: PlayerContext, ref: GameRef, chosen: Move): Promise<GameView> =>
  forward(context, ref, (position) => (isLegal(mask(position), chosen) ? [chosen] : []));

export const playOn = (context: PlayerContext, ref: GameRef): Promise<GameView> =>
  forward(context, ref, (position) => autoplay(position)?.moves ?? []);

export const redo = (context: PlayerContext, ref: GameRef): Promise<GameView> =>
  forward(context, ref, (_position, { moves, cursor }) => moves.slice(cursor, cursor + 1));

/** An unbroken series of undos counts as one rewind. */
export const undo = (context: PlayerContext, ref: GameRef): Promise<GameView> =>
  act(context, ref, (game) => {
    const change = back(game, playsByItself(context) ? lastChoice(game.history) : game.history.cursor - 1);
    return change && { ...change, rewinds: game.rewinds + (game.undoing ? 0 : 1), undoing: true };
  });

/** A jump back. Restart is a jump to 0. */
export const rewind = (context: PlayerContext, ref: GameRef, cursor: number): Promise<GameView> =>
  act(context, ref, (game) => back(game, cursor));

export const giveUp = (context: PlayerContext, ref: GameRef): Promise<GameView> =>
  act(context, ref, () => GIVING_UP);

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
