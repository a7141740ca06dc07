import { z } from 'zod';
import { count, flag, id, plain, stepping, user } from './fields.ts';

const snowflake = z.string().regex(/^\d{1,20}$/);

export const server = {
  startSeason: plain({ start: count }),
  undoSeason: plain({ start: count, previous: count }),
  wins: stepping({ player: user, page: count }),
  voidWin: plain({ player: user, page: count, voided: flag, id }),
  setUp: plain({}),
  /**
   * A cleared picker has no choice. `drawing` gives it a new id each time that the panel is drawn, since Discord's
   * desktop app is reported to keep showing the last choice in a picker whose id has not changed.
   */
  setUpPick: plain({
    part: z.enum(['channel', 'ping', 'champion']),
    drawing: snowflake,
    choice: snowflake.optional(),
  }),
  setUpHour: plain({ hour: count.refine((hour) => hour < 24) }),
  setUpQuiet: plain({ quiet: flag }),
  setUpLanguages: plain({}),
  /** A language's code, or the server's own. */
  setUpLanguage: plain({ language: z.string().regex(/^[a-zA-Z-]{2,8}$/) }),
  retrySetUp: plain({}),
};
