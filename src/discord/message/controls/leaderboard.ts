import { z } from 'zod';
import { isPeriod, type Period, TALLIES } from '../../../play/index.ts';
import { count, plain, stepping, user } from './fields.ts';

const shown = {
  asker: user,
  by: z.enum(TALLIES),
  period: z.custom<Period>((text) => isPeriod(String(text))),
};

export const leaderboard = {
  page: stepping({ ...shown, page: count }),
  tally: plain({ asker: user, period: shown.period, by: shown.by }),
  period: plain(shown),
};
