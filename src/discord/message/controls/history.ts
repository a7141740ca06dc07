import { count, id, plain, stepping } from './fields.ts';

export const history = {
  history: stepping({ page: count }),
  /** Opens the game that is chosen from the list. Back returns to that `page`. */
  pastGame: plain({ page: count, id }),
  /** Deals an ended game again, or brings back one that was left unfinished. */
  replay: plain({ id }),
  missedDailies: plain({ page: count }),
  missed: plain({ day: count }),
};
