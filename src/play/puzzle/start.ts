// Decides which puzzle a player gets.
import type { PuzzleLevel, PuzzleNumber } from '../../engine/puzzle.ts';
import { isPuzzleNumber, levelOf } from '../../engine/puzzle.ts';
import type { RatedPuzzle } from '../../solver/puzzle-list.ts';
import { RATED_PUZZLES, ratedAt } from '../../solver/puzzle-list.ts';
import type { PuzzleAttempt } from '../../store/puzzles.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import type { PuzzleView } from './puzzle-view.ts';
import { attemptAt, puzzle, puzzleViewOf } from './puzzle-view.ts';
import { pickNear, progressOf } from './rating.ts';

/** Opens a puzzle where the player left it, or at its start if they have solved it. */
function open(
  writing: InWrite<PlayerContext>,
  number: PuzzleNumber,
  picked?: PuzzleAttempt['picked'],
): PuzzleView {
  const { store, player } = writing;
  const attempt = attemptAt(writing, number);
  const anew = puzzleViewOf(attempt).isSolved && { revision: attempt.revision + 1, moves: [] };
  store.players.add(player);
  store.puzzles.saveAttempt(player, { ...attempt, ...anew, picked: picked ?? attempt.picked });
  store.puzzles.noteOpened(player, number);
  return puzzle(writing, number);
}

/** A puzzle comes a second time only once the player has met all the others, and the oldest comes first. */
function pick(context: PlayerContext, level?: PuzzleLevel): PuzzleNumber {
  const { store, player, random } = context;
  const met = store.puzzles.met(player);
  const known = new Set(met);
  const listed = level ? ratedAt(level) : RATED_PUZZLES;
  const fresh = listed.filter(({ number }) => !known.has(number));
  if (fresh.length === 0)
    return met.find((number) => listed.some((each) => each.number === number)) as PuzzleNumber;
  return (
    level ? (fresh[random(fresh.length)] as RatedPuzzle) : pickNear(progressOf(context).rating, fresh, random)
  ).number;
}

/**
 * Resumes the unfinished puzzle at that level, or with no level the one that was picked by rating. If there
 * is none, it picks a new one.
 */
function waitingOrNew(writing: InWrite<PlayerContext>, level?: PuzzleLevel): PuzzleView {
  const way = level ? 'level' : 'rating';
  const waiting = writing.store.puzzles
    .waiting(writing.player)
    .find(({ number, picked }) => picked === way && (!level || levelOf(number) === level));
  return open(writing, waiting?.number ?? pick(writing, level), way);
}

/**
 * Gives the puzzle for the puzzle command. A level is not remembered, so without one the player gets, in this
 * order: an unfinished puzzle that was picked by rating, one that they asked for by number, or a new one at
 * their rating.
 */
export const currentPuzzle = (context: PlayerContext, level?: PuzzleLevel): Promise<PuzzleView> =>
  context.write((writing) => {
    const waiting = level ? [] : writing.store.puzzles.waiting(context.player);
    const named = !waiting.some(({ picked }) => picked === 'rating') && waiting.find(({ picked }) => !picked);
    return named ? open(writing, named.number) : waitingOrNew(writing, level);
  });

/** Leaves a puzzle for the next one, which is of the same level or else picked by rating. */
export const nextPuzzle = (
  context: PlayerContext,
  left: PuzzleNumber,
  keepsLevel: boolean,
): Promise<PuzzleView> =>
  context.write((writing) => {
    writing.store.puzzles.noteLeft(context.player, left);
    return waitingOrNew(writing, keepsLevel ? levelOf(left) : undefined);
  });

/**
 * Opens the puzzle with that number. Any other digits pick a puzzle from the list, always the same one, so
 * friends who type the same digits get the same puzzle.
 */
export async function numberedPuzzle(
  context: PlayerContext,
  digits: string,
  level?: PuzzleLevel,
): Promise<PuzzleView> {
  const { limits, player, solver } = context;
  const isWellFormed = isPuzzleNumber(digits);
  const isReal =
    RATED_PUZZLES.some(({ number }) => number === digits) ||
    (isWellFormed && (await limits.inTurn(player, () => solver.isPuzzle(digits))));
  const listed = ratedAt(level ?? (isWellFormed ? levelOf(digits) : 1));
  const number = isReal
    ? digits
    : (listed[Number(BigInt(digits) % BigInt(listed.length))] as RatedPuzzle).number;
  return context.write((writing) => open(writing, number));
}
