import { parseMove } from '../../engine/notation.ts';
import { unwrap } from '../../engine/result.ts';
import type { PuzzleLevel } from '../../play/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { lessonPost } from './lesson.ts';
import { type PuzzleOptions, puzzlePost, puzzleSharePost } from './messages.ts';

const post = ({ words, player, answer }: InteractionContext, options: PuzzleOptions): Promise<void> =>
  answer.post(puzzlePost(words, player, options));

const update = ({ words, player, answer }: InteractionContext, options: PuzzleOptions): Promise<void> =>
  answer.update(puzzlePost(words, player, options));

export async function startPuzzle(context: InteractionContext, level?: PuzzleLevel): Promise<void> {
  return post(context, { puzzle: await context.player.currentPuzzle(level) });
}

export async function startNumberedPuzzle(
  context: InteractionContext,
  digits: string,
  level?: PuzzleLevel,
): Promise<void> {
  const { words, player } = context;
  const puzzle = await player.numberedPuzzle(digits, level);
  const keepsLevel = level === puzzle.level || undefined;
  const aside =
    puzzle.number === digits
      ? level !== undefined && !keepsLevel && words.puzzle.ownLevel
      : words.puzzle.noSuchPuzzle({ puzzle: digits });
  return post(context, { puzzle, keepsLevel, aside });
}

export const puzzleControls = {
  learn: ({ words, player, answer }) => answer.post(lessonPost(words, player, 'join')),
  async learnStep({ words, player, answer }, { step }) {
    await player.excuseLesson();
    return answer.update(lessonPost(words, player, step));
  },

  puzzle: async (context) => update(context, { puzzle: await context.player.currentPuzzle() }),

  puzzleMove: async (context, { keepsLevel, move, ...ref }) =>
    update(context, { ...(await context.player.puzzleMove(ref, unwrap(parseMove(move)))), keepsLevel }),

  puzzleRetry: (context, { number, keepsLevel }) =>
    update(context, { puzzle: context.player.puzzle(number), keepsLevel }),

  puzzleShow: (context, { keepsLevel, ...ref }) =>
    update(context, { ...context.player.showPuzzleMove(ref), keepsLevel }),

  puzzleWhy: (context, { keepsLevel, move, ...ref }) =>
    update(context, { ...context.player.explainPuzzleMiss(ref, unwrap(parseMove(move))), keepsLevel }),

  puzzleNext: async (context, { number, keepsLevel }) =>
    update(context, {
      puzzle: await context.player.nextPuzzle(number, keepsLevel),
    }),

  puzzleShare: ({ serverWords, player, answer }, { number }) =>
    answer.post(puzzleSharePost(serverWords, player, player.puzzleAsSet(number))),

  puzzleTry: (context, { number }) => startNumberedPuzzle(context, number),
} satisfies Partial<Handlers>;
