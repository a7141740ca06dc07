import { z } from 'zod';
import { isPuzzleNumber, LESSON_STEPS } from '../../../play/index.ts';
import { button, count, flag, move, plain, posting, stepping } from './fields.ts';

const number = z.string().refine(isPuzzleNumber);
/** `keepsLevel` is set when the player asked for this level, so that Next stays at it. */
const shown = { number, keepsLevel: flag };

const five = { day: count, revision: count };

export const puzzle = {
  /** Starts the lesson in a private message of its own. */
  learn: posting({}),
  learnStep: plain({ step: z.enum(LESSON_STEPS) }),
  /** Does what `/scorpion puzzle` does, but replaces the private message that the button is on. */
  puzzle: plain({}),
  puzzleMove: plain({ ...shown, revision: count, move }),
  puzzleRetry: plain(shown),
  puzzleShow: plain({ ...shown, revision: count }),
  /** Explains why `move` lost. */
  puzzleWhy: plain({ ...shown, revision: count, move }),
  puzzleNext: plain(shown),
  puzzleShare: posting({ number }),
  puzzleTry: posting({ number }),

  /** Opens today's five. Someone new is offered the lesson, unless they have `agreed` to go without. */
  five: plain({ agreed: flag }),
  fiveMove: plain({ ...five, move }),
  fiveShow: plain(five),
  fiveWhy: plain({ ...five, move }),
  fiveNext: plain(five),
  fiveShare: posting({ day: count }),
  fiveStandings: plain({ day: count }),
  fivePage: stepping({ button, day: count, page: count }),
};
