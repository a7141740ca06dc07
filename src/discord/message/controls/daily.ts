import { button, count, plain, stepping } from './fields.ts';

export const daily = {
  daily: plain({}),
  dailyStandings: plain({ day: count }),
  dailyPage: stepping({ button, day: count, page: count }),
  dailyReview: plain({ day: count }),
  remind: plain({}),
};
