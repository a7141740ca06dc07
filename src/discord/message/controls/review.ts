import { z } from 'zod';
import { PAGES } from '../../../play/index.ts';
import { button, count, flag, game, id, move, plain, posting, stepping } from './fields.ts';

const page = { id, kind: z.enum(PAGES), moment: count, step: count };

export const review = {
  review: plain(game),
  /** Opens the review of a shared board, or of the game picked from a list. */
  open: plain({ id }),
  reviewPage: stepping({ button, ...page }),
  /** Answers "What would you play?", or turns the pages of that answer's reason. */
  reviewPick: stepping({ button, id, moment: count, step: count, move }),
  tryFrom: posting({ ...page, agreed: flag }),
  share: posting(game),
  history: stepping({ page: count }),
  replay: plain({ id }),
  missed: plain({ day: count }),
};
