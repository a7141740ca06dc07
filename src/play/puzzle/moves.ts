// Makes a move in a single puzzle, and judges at once whether it loses.

import { positionOf } from '../../engine/history.ts';
import type { PuzzleNumber } from '../../engine/puzzle.ts';
import type { Move } from '../../engine/rules.ts';
import { cannotLose } from '../../solver/finish.ts';
import { RATED_PUZZLES } from '../../solver/puzzle-list.ts';
import type { PuzzleAttempt, PuzzleProgress } from '../../store/puzzles.ts';
import { type Board, MidEnd } from '../board/mid-end.ts';
import { markActive } from '../core/activity.ts';
import type { PlayerContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import {
  attemptAt,
  explainedMiss,
  historyOf,
  type Miss,
  missOf,
  type PuzzleView,
  puzzleViewOf,
  winningMoveIn,
} from './puzzle-view.ts';
import { progressAfter, progressOf } from './rating.ts';

export interface PuzzleRef {
  readonly number: PuzzleNumber;
  readonly revision: number;
}

/** What the player's first try at a puzzle has just done to their run and their rating. */
export interface PuzzleGain {
  readonly run: number;
  readonly isBest: boolean;
  /** The rating changes only for a puzzle that the bot picked. */
  readonly rating?: { readonly rating: number; readonly change: number };
}

export interface PuzzleTurn {
  readonly puzzle: PuzzleView;
  readonly miss?: Miss;
  readonly earned?: PuzzleGain;
  /** The winning move that the Show me button marks. */
  readonly hint?: Move;
}

const earnedBy = (before: PuzzleProgress, { run, rating, rated }: PuzzleProgress): PuzzleGain => ({
  run,
  isBest: run > before.bestRun,
  rating: rated > before.rated ? { rating, change: rating - before.rating } : undefined,
});

/** A losing move is shown and not kept, so a puzzle's board is always open. */
interface PuzzleBoard extends Board, Pick<PuzzleAttempt, 'result' | 'picked'>, Omit<PuzzleTurn, 'puzzle'> {}

const attemptOf = ({ id, revision, history, result, picked }: PuzzleBoard): PuzzleAttempt => ({
  number: id,
  revision,
  moves: history.moves,
  result,
  picked,
});

const PUZZLE = new MidEnd<PuzzleBoard, PuzzleTurn>({
  name: 'puzzle',

  find(context, id) {
    const attempt = attemptAt(context, id);
    return { ...attempt, id, status: 'open', history: historyOf(attempt), detours: [] };
  },

  follow(_context, before, after) {
    const miss = missOf(before.history, after.history);
    if (miss) return { miss, history: before.history, result: before.result ?? 'missed' };
    return { result: before.result ?? (cannotLose(positionOf(after.history)) ? 'clean' : null) };
  },

  save(writing, before, after) {
    const { store, player } = writing;
    const isSolved = cannotLose(positionOf(after.history));
    const isDecided = after.result !== before.result;
    const was = progressOf(writing);
    const listed = after.picked ? RATED_PUZZLES.find(({ number }) => number === after.id) : undefined;
    const progress = isDecided ? progressAfter(was, isSolved, listed?.rating) : was;
    store.players.add(player);
    store.puzzles.saveAttempt(player, attemptOf(after));
    store.puzzles.notePlayed(player, after.id, writing.place, writing.clock());
    markActive(writing, writing.place);
    store.puzzles.saveProgress(player, progress);
    if (isSolved) store.puzzles.noteLeft(player, after.id);
    return { ...after, earned: isDecided ? earnedBy(was, progress) : undefined };
  },

  show: (_context, board) => ({
    puzzle: puzzleViewOf(attemptOf(board)),
    miss: board.miss,
    earned: board.earned,
  }),
});

export const puzzleMove = (
  context: PlayerContext,
  { number, revision }: PuzzleRef,
  move: Move,
): Promise<PuzzleTurn> => PUZZLE.play(context, { id: number, revision }, { kind: 'move', move });

/** Gives the board only if the first try is over. Until then, nothing may say which moves win or lose. */
function afterFirstTry(context: PlayerContext, { number, revision }: PuzzleRef): PuzzleBoard {
  const board = PUZZLE.current(context, { id: number, revision });
  if (!board.result) throw new Refusal('illegal-move');
  return board;
}

export function showPuzzleMove(context: PlayerContext, ref: PuzzleRef): PuzzleTurn {
  const board = afterFirstTry(context, ref);
  return { puzzle: puzzleViewOf(attemptOf(board)), hint: winningMoveIn(board.history) };
}

export function explainPuzzleMiss(context: PlayerContext, ref: PuzzleRef, move: Move): PuzzleTurn {
  const board = afterFirstTry(context, ref);
  return { puzzle: puzzleViewOf(attemptOf(board)), miss: explainedMiss(board.history, move) };
}
