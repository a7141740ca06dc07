import { z } from 'zod';
import { DECK } from '../../../engine/cards.ts';
import { DIFFICULTIES } from '../../../engine/grade.ts';
import { DIFFICULTY_CHOICES } from '../../../play/index.ts';
import { count, deal, flag, game, id, move, plain, posting, stepping } from './fields.ts';

export const board = {
  move: plain({ ...game, move }),
  pick: plain({ ...game, card: z.enum(DECK) }),
  autoplay: plain(game),
  undo: stepping(game),
  redo: stepping(game),
  rewind: plain({ ...game, menu: count, cursor: count }),
  board: plain(game),
  more: plain(game),
  restart: plain({ ...game, agreed: flag }),
  giveUp: plain({ ...game, agreed: flag }),
  bottom: posting(game),
  text: plain(game),
  hint: plain({ ...game, agreed: flag }),
  /** Goes back to where a hint found that the game can be won. */
  rescue: plain({ ...game, cursor: count }),
  goBack: plain(game),
  why: plain(game),
  newDeal: posting(game),
  /** Starts or resumes the day's game at that difficulty. */
  dayDeal: posting({ difficulty: z.enum(DIFFICULTIES) }),
  /** Does the same after a win, and passes on that game's `private` option. */
  nextDeal: posting({ ...game, difficulty: z.enum(DIFFICULTIES) }),
  start: posting({}),
  replace: posting({
    ...game,
    deal: deal.optional(),
    difficulty: z.enum(DIFFICULTY_CHOICES).optional(),
    private: flag.optional(),
  }),
  /** This is the Finish button on the question whether to give that game up for a new deal. */
  finishFirst: plain(game),
  resume: posting({ id }),
};
