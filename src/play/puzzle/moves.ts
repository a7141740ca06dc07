// A move in a puzzle, judged at once.

import { type History, positionOf, record } from '../../engine/history.ts';
import { levelOf, type PuzzleLevel, type PuzzleNumber } from '../../engine/puzzle.ts';
import type { Move } from '../../engine/rules.ts';
import { tableAt } from '../../engine/table-view.ts';
import { cannotLose } from '../../solver/finish.ts';
import { reasonForLoss } from '../../solver/puzzle-loss.ts';
import { solve } from '../../solver/search.ts';
import type { PuzzleAttempt, PuzzleProgress } from '../../store/puzzles.ts';
import { type Board, MidEnd } from '../board/mid-end.ts';
import { markActive } from '../core/activity.ts';
import type { PlayerContext } from '../core/context.ts';
import { progressAfter, progressOf } from './progress.ts';
import { attemptAt, historyOf, type Miss, type PuzzleView, viewOf } from './puzzle-view.ts';

export interface PuzzleRef {
  readonly number: PuzzleNumber;
  readonly revision: number;
}

/** What a clean solve has just earned. */
export interface PuzzleGain {
  readonly run: number;
  readonly isBest: boolean;
  readonly newLevel?: PuzzleLevel;
}

export interface PuzzleTurn {
  readonly puzzle: PuzzleView;
  readonly miss?: Miss;
  readonly earned?: PuzzleGain;
}

/** A puzzle is so small that its searches take less than a trip to the solver's thread would. */
function missOf(before: History, after: History): Miss | undefined {
  const move = after.moves.at(-1);
  if (!move || solve(positionOf(after)).verdict === 'winnable') return undefined;
  const reason = reasonForLoss(positionOf(before), positionOf(after));
  return { move, reason, table: tableAt((reason?.moves ?? []).reduce(record, after)) };
}

const earnedBy = (before: PuzzleProgress, { run, level }: PuzzleProgress): PuzzleGain => ({
  run,
  isBest: run > before.bestRun,
  newLevel: level > before.level ? level : undefined,
});

/** A losing move is shown and not kept, so a puzzle's board is always open. */
interface PuzzleBoard extends Board, Pick<PuzzleAttempt, 'result'>, Omit<PuzzleTurn, 'puzzle'> {}

const attemptOf = ({ id, revision, history, result }: PuzzleBoard): PuzzleAttempt => ({
  number: id,
  revision,
  moves: history.moves,
  result,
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
    const progress = isDecided ? progressAfter(was, levelOf(after.id), isSolved) : was;
    store.players.add(player);
    store.puzzles.saveAttempt(player, attemptOf(after));
    store.puzzles.notePlayed(player, after.id, writing.place, writing.clock());
    markActive(writing, writing.place);
    store.puzzles.saveProgress(player, { ...progress, unfinished: isSolved ? null : after.id });
    return { ...after, earned: isDecided && isSolved ? earnedBy(was, progress) : undefined };
  },

  show: (_context, board) => ({ puzzle: viewOf(attemptOf(board)), miss: board.miss, earned: board.earned }),
});

export const puzzleMove = (
  context: PlayerContext,
  { number, revision }: PuzzleRef,
  move: Move,
): Promise<PuzzleTurn> => PUZZLE.play(context, { id: number, revision }, { kind: 'move', move });
