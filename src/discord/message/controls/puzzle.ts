import { z } from 'zod';
import { isPuzzleNumber, LESSON_STEPS } from '../../../play/index.ts';
import { count, flag, move, plain, posting } from './fields.ts';

const number = z.string().refine(isPuzzleNumber);
/** `keepsLevel`: the player asked for this level, so Next stays at it. */
const shown = { number, keepsLevel: flag };

export const puzzle = {
  /** Starts the lesson in a private message of its own. */
  learn: posting({}),
  learnStep: plain({ step: z.enum(LESSON_STEPS) }),
  /** As `/scorpion puzzle`, in place of the private message that it is on. */
  puzzle: plain({}),
  puzzleMove: plain({ ...shown, revision: count, move }),
  puzzleRetry: plain(shown),
  puzzleNext: plain(shown),
  puzzleShare: posting({ number }),
  puzzleTry: posting({ number }),
};
