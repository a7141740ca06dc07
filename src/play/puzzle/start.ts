import { isPuzzleNumber, levelOf, type PuzzleLevel, type PuzzleNumber } from '../../engine/puzzle.ts';
import type { PlayerContext } from '../core/context.ts';
import { progressOf } from './progress.ts';
import { attemptAt, type PuzzleView, puzzle } from './puzzle-view.ts';

const SEEDS = 2 ** 47;

/** Where the player left it, or from the start if they had solved it. */
async function open(context: PlayerContext, number: PuzzleNumber): Promise<PuzzleView> {
  const { unfinished } = progressOf(context);
  const { isSolved } = puzzle(context, number);
  if (isSolved || (unfinished && unfinished !== number)) {
    await context.write(({ store, player }) => {
      const attempt = attemptAt(context, number);
      if (isSolved)
        store.puzzles.saveAttempt(player, { ...attempt, revision: attempt.revision + 1, moves: [] });
      store.puzzles.saveProgress(player, { ...progressOf(context), unfinished: null });
    });
  }
  return puzzle(context, number);
}

const find = (
  { limits, player, solver }: PlayerContext,
  level: PuzzleLevel,
  seed: number,
): Promise<PuzzleNumber> => limits.inTurn(player, () => solver.findPuzzle(level, seed));

/** Left out, the level is the player's own. One that they have met is drawn again, once. */
export async function newPuzzle(
  context: PlayerContext,
  level = progressOf(context).level,
): Promise<PuzzleView> {
  const { store, player, random } = context;
  const number = await find(context, level, random(SEEDS));
  return open(
    context,
    store.puzzles.attempt(player, number) ? await find(context, level, random(SEEDS)) : number,
  );
}

/** The one that the player is in the middle of, or else a new one. */
export async function currentPuzzle(context: PlayerContext): Promise<PuzzleView> {
  const { unfinished } = progressOf(context);
  return unfinished ? puzzle(context, unfinished) : newPuzzle(context);
}

/** Digits that are no puzzle's number seed the search for one, so friends who type the same get the same. */
export async function numberedPuzzle(
  context: PlayerContext,
  digits: string,
  level?: PuzzleLevel,
): Promise<PuzzleView> {
  const { limits, player, solver } = context;
  const isWellFormed = isPuzzleNumber(digits);
  if (isWellFormed && (await limits.inTurn(player, () => solver.isPuzzle(digits))))
    return open(context, digits);
  const seed = Number(BigInt(digits) % BigInt(SEEDS));
  return open(context, await find(context, level ?? (isWellFormed ? levelOf(digits) : 1), seed));
}
