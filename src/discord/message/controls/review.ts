import { z } from 'zod';
import { PAGES } from '../../../play/index.ts';
import { button, count, game, id, move, plain, posting, stepping } from './fields.ts';

const pageParts = { kind: z.enum(PAGES), moment: count, step: count };
const page = { id, ...pageParts };

/**
 * A menu's option has only one value, so a page is written there as `kind-moment-step`, such as `game-0-12`.
 */
function pageNamed(name: string): Record<keyof typeof pageParts, string | undefined> {
  const [kind, moment, step] = name.split('-');
  return { kind, moment, step };
}

export const review = {
  review: plain(game),
  /** Opens the review of a shared board, or of the game picked from a list. */
  open: plain({ id }),
  reviewPage: stepping({ button, ...page }),
  /** Goes to the page that is chosen from the menu. */
  reviewGo: stepping({ id, page: z.preprocess(pageNamed, z.object(pageParts)) }),
  /** Answers "What would you play?" at step 0, and says why a move loses at step 1. */
  reviewPick: stepping({ button, id, moment: count, step: count, move }),
  tryFrom: posting(page),
  share: posting(game),
  /** Shares a game from its review, or the one picked from history. */
  sharePast: posting({ id }),
};
