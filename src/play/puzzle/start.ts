// Which puzzle a player gets.
import type { PuzzleLevel, PuzzleNumber } from '../../engine/puzzle.ts';
import { isPuzzleNumber, levelOf } from '../../engine/puzzle.ts';
import type { RatedPuzzle } from '../../solver/puzzle-list.ts';
import { RATED_PUZZLES, ratedAt } from '../../solver/puzzle-list.ts';
import type { PuzzleAttempt } from '../../store/puzzles.ts';
import type { InWrite, PlayerContext } from '../core/context.ts';
import type { PuzzleView } from './puzzle-view.ts';
import { attemptAt, puzzle, viewOf } from './puzzle-view.ts';
import { pickNear, progressOf } from './rating.ts';

/** It is shown where the player left it, or from the start if they had solved it. */
function open(
  writing: InWrite<PlayerContext>,
  number: PuzzleNumber,
  picked?: PuzzleAttempt['picked'],
): PuzzleView {
  const { store, player } = writing;
  const attempt = attemptAt(writing, number);
  const anew = viewOf(attempt).isSolved && { revision: attempt.revision + 1, moves: [] };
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

function waitingOrNew(writing: InWrite<PlayerContext>, level?: PuzzleLevel): PuzzleView {
  const waiting = writing.store.puzzles
    .waiting(writing.player)
    .find(({ number, picked }) => (level ? picked && levelOf(number) === level : picked === 'rating'));
  return open(writing, waiting?.number ?? pick(writing, level), level ? 'level' : 'rating');
}

/** With no level, the latest puzzle that waits comes back, and one that the bot picked before a friend's. */
export const currentPuzzle = (context: PlayerContext, level?: PuzzleLevel): Promise<PuzzleView> =>
  context.write((writing) => {
    const waiting = level ? [] : writing.store.puzzles.waiting(context.player);
    const latest = waiting.find(({ picked }) => picked) ?? waiting[0];
    return latest ? open(writing, latest.number) : waitingOrNew(writing, level);
  });

/** Leaves a puzzle for the next one, which is of the same level if the player chose that. */
export const nextPuzzle = (
  context: PlayerContext,
  left: PuzzleNumber,
  keepsLevel: boolean,
): Promise<PuzzleView> =>
  context.write((writing) => {
    const { puzzles } = writing.store;
    puzzles.noteLeft(context.player, left);
    const own = !keepsLevel && puzzles.waiting(context.player).find(({ picked }) => picked);
    return own ? open(writing, own.number) : waitingOrNew(writing, keepsLevel ? levelOf(left) : undefined);
  });

/** Digits that are no puzzle's number count their way along the list, so friends who type the same get the same. */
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
