import { z } from 'zod';
import { DECK } from '../../../engine/cards.ts';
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
  rescue: plain({ ...game, cursor: count }),
  /** Goes back to the move that lost, which counts as a hint. */
  trace: plain({ ...game, agreed: flag }),
  newDeal: posting(game),
  start: posting({}),
  replace: posting({
    ...game,
    deal: deal.optional(),
    difficulty: z.enum(DIFFICULTY_CHOICES).optional(),
    private: flag.optional(),
  }),
  resume: posting({ id }),
};
