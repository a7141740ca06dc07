import { z } from 'zod';
import { TERMS } from '../../../play/index.ts';
import { count, deal, game, id, plain, posting, stepping, user } from './fields.ts';

export const challenge = {
  /** Asks whom to challenge on this game's deal. The revision is not read, but posted ids have it. */
  dare: plain(game),
  dareFriend: posting({ id, friend: user }),
  dareAll: posting({ id }),
  challenge: posting({ deal, friend: user.optional() }),
  tournament: posting({ deal, friend: user.optional(), closes: z.enum(TERMS) }),
  accept: plain({ id }),
  acceptAnyway: plain({ id }),
  /** Starts a game on the deal of a shared result. */
  playDeal: posting({ deal }),
  standings: plain({ id }),
  standingsPage: stepping({ id, page: count }),
  // These two open Standings too. Each marks one announcement, so that the bot can find it again after a crash.
  results: plain({ id }),
  finished: plain({ id, game: id }),
  rematch: plain({ id, rival: user }),
};
