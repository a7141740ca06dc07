import { autoplay } from '../engine/autoplay.ts';
import { type History, positionOf, record, seek } from '../engine/history.ts';
import { isWon, mask, type Position } from '../engine/position.ts';
import { advance, isLegal, type Move } from '../engine/rules.ts';
import type { Game } from '../store/records.ts';
import type { Visit } from './context.ts';
import { type Change, claimOpen, commit, type GameRef } from './games.ts';
import { Refusal } from './refusal.ts';

export interface Turn {
  readonly game: Game;
  /** The cursor before the action. */
  readonly from: number;
}

/** Checks the owner and the revision and saves the change, all in one transaction. */
function act(visit: Visit, ref: GameRef, decide: (game: Game) => Change | undefined): Promise<Turn> {
  return visit.store.grouped(() => {
    const game = claimOpen(visit, ref);
    const change = decide(game);
    if (!change) throw new Refusal('illegal-move');
    return { game: commit(visit, game, change), from: game.history.cursor };
  });
}

/** Plays the moves that `choose` picks for the present position. */
function forward(
  visit: Visit,
  ref: GameRef,
  choose: (position: Position, history: History) => readonly Move[],
): Promise<Turn> {
  return act(visit, ref, ({ history }) => {
    const before = positionOf(history);
    const moves = choose(before, history);
    if (moves.length === 0) return undefined;
    const after = moves.reduce((position, move) => advance(position, move).position, before);
    const status = isWon(mask(after)) ? 'won' : 'open';
    return { history: moves.reduce(record, history), touched: true, undoing: false, status };
  });
}

function back({ history, rewinds }: Game, cursor: number): Change | undefined {
  if (cursor < 0 || cursor >= history.cursor) return undefined;
  return { history: seek(history, cursor), rewinds: rewinds + 1, undoing: false };
}

export const makeMove = (visit: Visit, ref: GameRef, move: Move): Promise<Turn> =>
  forward(visit, ref, (position) => (isLegal(mask(position), move) ? [move] : []));

export const playOn = (visit: Visit, ref: GameRef): Promise<Turn> =>
  forward(visit, ref, (position) => autoplay(position)?.moves ?? []);

export const redo = (visit: Visit, ref: GameRef): Promise<Turn> =>
  forward(visit, ref, (_position, { moves, cursor }) => moves.slice(cursor, cursor + 1));

/** An unbroken series of undos counts as one rewind. */
export const undo = (visit: Visit, ref: GameRef): Promise<Turn> =>
  act(visit, ref, (game) => {
    const change = back(game, game.history.cursor - 1);
    return change && { ...change, rewinds: game.rewinds + (game.undoing ? 0 : 1), undoing: true };
  });

/** A jump back. Restart is a jump to 0. */
export const rewind = (visit: Visit, ref: GameRef, cursor: number): Promise<Turn> =>
  act(visit, ref, (game) => back(game, cursor));

export const giveUp = (visit: Visit, ref: GameRef): Promise<Turn> =>
  act(visit, ref, () => ({ status: 'given-up' }));
