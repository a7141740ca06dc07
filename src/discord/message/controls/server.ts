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
   * Sets a channel or a role, or clears it if there is no `choice`. `drawing` gives the picker a new id each
   * time that the panel is drawn, since Discord's desktop app is reported to keep showing the last choice in
   * a picker whose id has not changed.
   */
  setUpPick: plain({
    part: z.enum(['channel', 'ping', 'champion']),
    drawing: snowflake,
    choice: snowflake.optional(),
  }),
  setUpHour: plain({ hour: count.refine((hour) => hour < 24) }),
  setUpQuiet: plain({ quiet: flag }),
  setUpLanguages: plain({}),
  /** The value is a language's code, or `server` to follow the language that the server has in Discord. */
  setUpLanguage: plain({ language: z.string().regex(/^[a-zA-Z-]{2,8}$/) }),
  retrySetUp: plain({}),
};
