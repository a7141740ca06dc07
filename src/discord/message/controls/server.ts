import { z } from 'zod';
import { count, flag, id, plain, stepping, user } from './fields.ts';

export const server = {
  startSeason: plain({ start: count }),
  undoSeason: plain({ start: count, previous: count }),
  wins: stepping({ player: user, page: count }),
  voidWin: plain({ player: user, page: count, voided: flag, id }),
  turnOff: plain({ part: z.enum(['channel', 'ping', 'champion', 'quiet']) }),
  retrySetUp: plain({}),
};
