import { button, count, move, plain, stepping } from './fields.ts';

export const daily = {
  daily: plain({}),
  dailyStandings: plain({ day: count }),
  dailyPage: stepping({ button, day: count, page: count }),
  dailyReview: plain({ day: count }),
  dailyQuiz: plain({ day: count }),
  dailyPick: stepping({ day: count, step: count, move }),
  remind: plain({}),
};
