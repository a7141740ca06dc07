import { z } from 'zod';
import { PAGES } from '../../../play/index.ts';
import { button, count, game, id, move, plain, posting, stepping } from './fields.ts';

const place = { kind: z.enum(PAGES), moment: count, step: count };
const page = { id, ...place };

/** A menu's option has one value, which holds all three parts of a page. */
function pageNamed(name: string): Record<keyof typeof place, string | undefined> {
  const [kind, moment, step] = name.split('-');
  return { kind, moment, step };
}

export const review = {
  review: plain(game),
  /** Opens the review of a shared board, or of the game picked from a list. */
  open: plain({ id }),
  reviewPage: stepping({ button, ...page }),
  /** Goes to the page that is chosen from the menu. */
  reviewGo: stepping({ id, page: z.preprocess(pageNamed, z.object(place)) }),
  /** Answers "What would you play?" at step 0, and says why a move loses at step 1. */
  reviewPick: stepping({ button, id, moment: count, step: count, move }),
  tryFrom: posting(page),
  share: posting(game),
  /** Shares a game from its review, or the one picked from history. */
  sharePast: posting({ id }),
};
