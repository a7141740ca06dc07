import { z } from 'zod';
import { TERMS } from '../../../play/index.ts';
import { count, deal, game, id, plain, posting, stepping, user } from './fields.ts';

export const challenge = {
  /** Challenge a friend asks who. It reads only the game's id, but a posted id keeps its fields. */
  dare: plain(game),
  dareFriend: posting({ id, friend: user }),
  dareAll: posting({ id }),
  challenge: posting({ deal, friend: user.optional() }),
  tournament: posting({ deal, friend: user.optional(), closes: z.enum(TERMS) }),
  accept: plain({ id }),
  acceptAnyway: plain({ id }),
  /** On a share: starts a game on its deal. */
  playDeal: posting({ deal }),
  standings: plain({ id }),
  standingsPage: stepping({ id, page: count }),
  // These two open Standings too. Each marks one announcement, so that the bot can find it again after a crash.
  results: plain({ id }),
  finished: plain({ id, game: id }),
  rematch: plain({ id, rival: user }),
};
