import { z } from 'zod';
import { DIFFICULTY_CHOICES } from '../../../play/index.ts';
import { game, move, plain, posting, stepping } from './fields.ts';

export const sharedBoard = {
  sharedMove: plain({ ...game, move }),
  sharedAutoplay: plain(game),
  sharedUndo: stepping(game),
  sharedRedo: stepping(game),
  sharedRescue: plain(game),
  sharedWhy: plain(game),
  /** With no `choice`, this asks whether to end the board, restart it or keep playing. */
  sharedEnd: plain({ ...game, choice: z.enum(['end', 'restart', 'keep']).optional() }),
  sharedDeal: posting({ difficulty: z.enum(DIFFICULTY_CHOICES).optional() }),
};
