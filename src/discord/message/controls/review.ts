import { z } from 'zod';
import { TRACKS } from '../../../play/index.ts';
import { button, count, flag, game, id, move, plain, posting, stepping } from './fields.ts';

const page = { id, track: z.enum(TRACKS), loss: count, step: count };

export const review = {
  giveUpAndReview: plain(game),
  review: plain(game),
  lesson: stepping({ button, ...page }),
  lessonOf: plain({ id, loss: count }),
  practise: posting(page),
  /** Opens the review of the game picked from a list. */
  open: plain({ id }),
  /** On reviews from before there were lessons. */
  step: stepping({
    ...game,
    button,
    cursor: count,
    finding: z.enum(['mistake', 'alive', 'hopeless', 'unknown']),
    at: count.optional(),
    move: move.optional(),
    better: flag,
  }),
  share: posting(game),
  history: stepping({ page: count }),
  replay: plain({ id }),
  missed: plain({ day: count }),
};
